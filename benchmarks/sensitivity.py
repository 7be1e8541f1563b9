"""What the statistical tests of ga-operators can see, and how often they fail right code.

The tables of docs/statistics.md. The first is computed from the public cases, whose sizes are drawn
as the hidden ones' are. The second is measured, since the contract leaves that distribution open.
"""

import random
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from statistics import fmean, stdev
from typing import Any

import click
import numpy as np

from benchmarks import trial
from grader import labs
from grader.core.cases import Case
from grader.judges import statistics
from grader.judges.distributions import Repeated, Tally
from grader.judges.saturation import Saturates, mean_length
from grader.labs.casebook import Casebook
from reference import ga_operators

POWER = 0.99
LAB = labs.find("ga-operators")


def counted_cases() -> Iterator[tuple[str, Case]]:
    for task in Casebook(LAB, trial.variants(LAB)).tasks(1):
        for check in task.checks:
            yield from ((task.function, case) for case in check.cases if case.counts)


def false_alarm(tally: Tally, alpha: float) -> float:
    """The exact chances of the tally's counts failing right code, added up."""
    each = alpha / tally.counts.size
    return sum(statistics.binomial_power(tally.trials, p, p, each) for p in tally.expected.flat)


def visible(tally: Tally, alpha: float) -> str:
    """The likeliest event's chance, and the nearest chances that are caught 99 times in 100."""
    right, each = float(tally.expected.max()), alpha / tally.counts.size
    caught = [
        actual
        for actual in (np.arange(1001) / 1000).tolist()
        if statistics.binomial_power(tally.trials, right, actual, each) >= POWER
    ]
    below = [f"≤ {actual:.3f}" if actual else "0" for actual in caught if actual < right][-1:]
    above = [f"≥ {actual:.3f}" for actual in caught if actual > right][:1]
    return f"{right:.3f} | {' or '.join(below + above)}"


def print_tests() -> None:
    click.echo("| Function | Events | Draws | Right chance | Caught 99 in 100 | False alarm |")
    click.echo("|---|---|---|---|---|---|")
    allowed = spent = 0.0
    for function, case in counted_cases():
        judge = case.judge
        if isinstance(judge, Repeated) and judge.alpha:
            right = getattr(ga_operators, function)
            results = [right(*case.arguments) for _call in range(judge.calls)]
            tallies = judge.tallies(judge.read(results))
            main, alpha = tallies[0], judge.alpha / len(tallies)
            chance = sum(false_alarm(tally, alpha) for tally in tallies)
            allowed, spent = allowed + judge.alpha, spent + chance
            cells = [f"`{function}`", main.counts.size, main.trials, visible(main, alpha)]
            click.echo(f"| {' | '.join(map(str, cells))} | {chance:.1e} |")
    click.echo(f"\nIn all: at most {spent:.1e} on these cases, and {allowed:.1e} on any.\n")


def by_chance(splicing: float) -> Callable[..., Any]:
    """Noisy saturation: a round doubles a chromosome's length with this chance, or may halve it."""

    def changed(chromo: Any, population: list[Any]) -> Any:
        chance = random.random()
        if chance < splicing:
            return ga_operators.splice(chromo, random.choice(population))
        return ga_operators.cut(chromo)[0] if chance > 0.8 and len(chromo) > 1 else chromo

    def accumulate(population: list[Any], q: int) -> list[Any]:
        for _round in range(q):
            population = [changed(chromo, population) for chromo in population]
        return population

    return accumulate


def print_growth(runs: int) -> None:
    judges = (case.judge for _function, case in counted_cases())
    judge = next(each for each in judges if isinstance(each, Saturates) and each.alpha)
    functions: dict[str, Callable[..., Any]] = {
        "the reference": ga_operators.accumulate_pop,
        "by chance, 20% a round": by_chance(0.3),
        "by chance, 10% a round": by_chance(0.2),
        "by chance, 1% a round": by_chance(0.1),
        "one round, whatever `q` is": lambda given, q: ga_operators.accumulate_pop(given, 1),
    }
    click.echo("| Growth | Four rounds, over the start | Passes |")
    click.echo("|---|---|---|")
    for name, accumulate in functions.items():
        ratios, passes = [], 0
        for _run in range(runs):
            rounds = islice(cycle(judge.rounds), judge.calls)
            results = [accumulate(judge.population, q) for q in rounds]
            ratios.append(fmean(map(mean_length, results[1::2])) / mean_length(judge.population))
            passes += judge(results).passed
        click.echo(f"| {name} | {fmean(ratios):.2f} ± {stdev(ratios):.2f} | {passes} of {runs} |")


@click.command()
@click.option("--runs", default=300, show_default=True, help="Of the measure of growth.")
def main(runs: int) -> None:
    random.seed(0)
    print_tests()
    print_growth(runs)


if __name__ == "__main__":
    main()
