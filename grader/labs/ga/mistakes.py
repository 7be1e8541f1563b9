"""The catalogue. Runs are random, so the judges name every mistake from what they watched."""

from grader.authoring import Mistake
from grader.judges import ga_breeding, ga_runs, reading, search, strategy

_GENERATIONS = "for _ in range(terminationcond):"
_GOAL = "if fitness >= fitgoal:"
_RECORD = "history.append(fitness)"
_RESULT = "    return best, fitness, history\n"
_RECOMBINE = "children += recfun(*family) if random.random() < precom else family"
_MUTATE = "[mutfun(child) if random.random() < pmut else child for child in children]"
_SPLICE = "offspring.append(splicefun(first.pop(0), second.pop()))"
_STEP = "sigma * np.random.randn(len(x))"
_SURVIVORS = "sorted(parents + offspring, key=lambda pair: pair[1], reverse=True)[:mu]"

_OF_A_RUN = [
    Mistake(
        ga_runs.LAST_BEST,
        {_RESULT: "    return *ranked[0], history\n"},
    ),
    Mistake(ga_runs.HISTORY_FALLS, {_RECORD: "history.append(ranked[0][1])"}),
    Mistake(
        search.NO_GENERATION_0,
        {"history = [fitness]": "history = []", "progress = [parents[0][1]]": "progress = []"},
    ),
    Mistake(ga_runs.GOAL_IGNORED, {_GOAL: "if False:"}),
    Mistake(ga_runs.GOAL_STRICT, {_GOAL: "if fitness > fitgoal:"}),
    Mistake(ga_runs.GOAL_LATE, {_GOAL: "if len(history) > 1 and fitness >= fitgoal:"}),
    Mistake(ga_runs.ONE_TOO_MANY, {_GENERATIONS: "for _ in range(terminationcond + 1):"}),
    Mistake(ga_runs.ONE_TOO_FEW, {_GENERATIONS: "for _ in range(1, terminationcond):"}),
    Mistake(reading.NOT_RETURNED, {_RESULT: "    print(best, fitness, history)\n"}),
]
_OF_BREEDING = [
    Mistake(
        ga_breeding.TOO_FEW_CHILDREN, {"while len(children) < qpop:": "for _ in range(qpop // 2):"}
    ),
    Mistake(
        ga_breeding.NOT_SELECTED,
        {"selfun(ranked, parents)": "[chromo for chromo, _ in random.sample(ranked, 2)]"},
    ),
    Mistake(
        ga_breeding.STALE_RANKING,
        {
            "history = [fitness]": "history, first = [fitness], ranked",
            "breed(ranked))": "breed(first))",
        },
    ),
    Mistake(ga_breeding.NOT_ACCUMULATED_ONCE, {"accumfun(initpopfun(qpop))": "initpopfun(qpop)"}),
    Mistake(ga_breeding.SINGLE_PAIR_CUT, {"len(parent) >= 2 and ": ""}),
    Mistake(ga_breeding.RESULT_DROPPED, {"[mutfun(child) if": "[(mutfun(child), child)[1] if"}),
    Mistake(
        ga_breeding.MUTATED_AGAIN,
        {
            f"return {_MUTATE}": "for _gene in children[0][:6]:\n"
            f"            children = {_MUTATE}\n"
            "        return children"
        },
    ),
    Mistake(
        ga_breeding.MUTATED_FIRST,
        {
            _MUTATE: "children",
            "selfun(ranked, parents)": _MUTATE.replace("children", "selfun(ranked, 2)"),
        },
    ),
    Mistake(
        ga_breeding.MUTATION_NESTED,
        {_MUTATE: "children", "recfun(*family)": _MUTATE.replace("children", "recfun(*family)")},
    ),
    Mistake(
        ga_breeding.SPLICED_TWICE,
        {
            _SPLICE: "offspring += [splicefun(first[0], second[-1]), "
            "splicefun(second[0], first[-1])]\n                continue"
        },
    ),
]
_OF_RATES = [
    Mistake(ga_breeding.IGNORED, {_RECOMBINE: "children += recfun(*family)"}),
    Mistake(ga_breeding.SWAPPED, {"< precom else": "< pmut  else", "< pmut else": "< precom else"}),
    Mistake(ga_breeding.INVERTED, {"< precom": "> precom", "< pmut": "> pmut"}),
    *(
        Mistake(ga_breeding.TOO_RARE[operator], {f"< {chance}": f"< {chance} / 2"})
        for operator, chance in [
            ("mutfun", "pmut"),
            ("recfun", "precom"),
            ("cutfun", "pcut"),
            ("splicefun", "psplice"),
        ]
    ),
]
_OF_THE_STRATEGY = [
    Mistake(strategy.MINIMISES, {"reverse=True": "reverse=False"}),
    Mistake(strategy.TOO_MANY_EVALUATIONS, {"> parent_fitness": "> fitfun(x)"}),
    Mistake(strategy.SIGMA_IGNORED, {_STEP: "np.random.randn(len(x))"}),
    Mistake(strategy.ONE_WAY, {_STEP: "sigma * np.random.rand(len(x))"}),
    Mistake(strategy.NOT_GAUSSIAN, {_STEP: "np.random.uniform(-sigma, sigma, len(x))"}),
    Mistake(strategy.ONE_DRAW, {_STEP: "sigma * np.random.randn()"}),
    Mistake(
        strategy.PARENTS_DIE,
        {
            "progress = [parents[0][1]]": "progress, best = [parents[0][1]], parents[0]",
            _SURVIVORS: _SURVIVORS.replace("parents + ", "")
            + "\n        best = max(best, parents[0], key=lambda pair: pair[1])",
            "progress.append(parents[0][1])": "progress.append(best[1])",
            "return *parents[0], progress": "return *best, progress",
        },
    ),
]
ALL = [*_OF_A_RUN, *_OF_BREEDING, *_OF_RATES, *_OF_THE_STRATEGY]
