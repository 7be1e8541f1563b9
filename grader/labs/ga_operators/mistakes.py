"""The catalogue. Advice says what to reread, and gives away no code.

A random function has no output to predict, so its judge names the mistake, and holds the advice.
"""

from grader.authoring import Hint, Mistake
from grader.i18n import N_
from grader.judges import (
    chromosomes,
    creation,
    distributions,
    one_place,
    patchwork,
    populations,
    reading,
    saturation,
)

_WORD = "value ^ (value >> 1) if cod else value"
_BITS = "list(accumulate(chromo, xor)) if cod else chromo"
_VALUES = "random.choices(range(top + 1), k=length)"
_POPULATION = "[rand(cht) for _ in range(size)]"
_FLIPPED = "return [*chromo[:i], 1 - chromo[i], *chromo[i + 1 :]]"
_LOCUS = "return random.randrange(len(chromo))"
_POINT = "random.randrange(1, len(chromo))"
_CHILDREN = "return [*c1[:point], *c2[point:]], [*c2[:point], *c1[point:]]"
_POINTS = "sorted(random.sample(range(1, length), parents - 1))"
_RANKING = "return sorted(scored, key=lambda pair: pair[1], reverse=True)"
_WIDTHS = "[fitness for _, fitness in ranked]"
_FIRST_CHILDREN = "children[: len(ranked) - elite]"
_KEPT = "random.randrange(1, len(whole))"
_GENE = "leftmost.get(gene, default)"

bits_reversed = Mistake(
    Hint(
        "bits-reversed",
        N_("The bits are in reverse order"),
        N_(
            "Your first bit is the least significant. It should be the most, as in written numbers."
        ),
    ),
    {"reversed(range(length))": "range(length)", "enumerate(reversed(bits))": "enumerate(bits)"},
)
gray_ignored = Mistake(
    Hint(
        "gray-ignored",
        N_("Gray code is not used"),
        N_("Your results are those of plain binary, whatever `cod` is. 1 means Gray code."),
    ),
    {_WORD: "value", _BITS: "chromo"},
)
codes_swapped = Mistake(
    Hint(
        "codes-swapped",
        N_("The two codes are swapped"),
        N_("`cod` is 0 for plain binary and 1 for Gray code. Yours are the other way round."),
    ),
    {old: old.replace("if cod", "if not cod") for old in (_WORD, _BITS)},
)
leading_zeros_lost = Mistake(
    Hint(
        "leading-zeros-lost",
        N_("Leading zeros are lost"),
        N_("A chromosome has `length` bits, however small its number is."),
    ),
    {"reversed(range(length))": "reversed(range(max(word.bit_length(), 1)))"},
)
gray_encoded_again = Mistake(
    Hint(
        "gray-encoded-again",
        N_("Gray code is encoded once more"),
        N_(
            "You combine each Gray bit with the Gray bit before it, which is the rule for "
            "encoding. Decoding builds on the bit that was decoded last."
        ),
    ),
    {"list(accumulate(chromo, xor))": "list(map(xor, [0, *chromo], chromo))"},
)
elite_ignored = Mistake(
    Hint(
        "elite-ignored",
        N_("The elite is left out"),
        N_("Your generation holds only children. The `elite` best of the old one live on."),
    ),
    {"ranked[:elite]": "[]", _FIRST_CHILDREN: "children[: len(ranked)]"},
)
worst_kept = Mistake(
    Hint(
        "worst-kept",
        N_("The worst live on"),
        N_("Your elite comes from the wrong end. A ranked population has its best first."),
    ),
    {"ranked[:elite]": "ranked[::-1][:elite]"},
)
population_grows = Mistake(
    Hint(
        "population-grows",
        N_("All the children are kept"),
        N_("A generation is as large as the one before it, so the elite takes children's places."),
    ),
    {_FIRST_CHILDREN: "children"},
)
last_children = Mistake(
    Hint(
        "last-children",
        N_("The last children are kept"),
        N_("The places that the elite leaves go to the first children."),
    ),
    {_FIRST_CHILDREN: "children[::-1][: len(ranked) - elite]"},
)
spliced_backwards = Mistake(
    Hint(
        "spliced-backwards",
        N_("`c2` comes first"),
        N_("The order matters, since the leftmost pair of a gene wins. `c1` comes first."),
    ),
    {"return [*c1, *c2]": "return [*c2, *c1]"},
)
repeats_dropped = Mistake(
    Hint(
        "repeated-genes-dropped",
        N_("Repeated genes are dropped"),
        N_("A messy chromosome keeps them all. Only `express` chooses among them."),
    ),
    {"return [*c1, *c2]": "return [*c1, *(pair for pair in c2 if pair[0] not in dict(c1))]"},
)
rightmost_wins = Mistake(
    Hint(
        "rightmost-gene-wins",
        N_("The rightmost pair wins"),
        N_("A later pair of a gene overwrites an earlier one in your code. The first one counts."),
    ),
    {"dict(reversed(chromo))": "dict(chromo)"},
)
template_ignored = Mistake(
    Hint(
        "template-ignored",
        N_("Missing genes become 0"),
        N_("A gene that the chromosome lacks takes its value from `template`."),
    ),
    {_GENE: "leftmost.get(gene, 0)"},
)
zero_taken_for_missing = Mistake(
    Hint(
        "zero-taken-for-missing",
        N_("A value of 0 is taken for a missing gene"),
        N_("0 is a value like any other, though Python counts it as false."),
    ),
    {_GENE: "leftmost.get(gene) or default"},
)
genes_from_zero = Mistake(
    creation.GENES_FROM_ZERO,
    {"top), start=1)": "top))", "enumerate(template, start=1)": "enumerate(template)"},
)

_SEEN_BY_JUDGES: list[tuple[Hint, dict[str, str]]] = [
    (reading.NOT_RETURNED, {_FLIPPED: "chromo[i] = 1 - chromo[i]"}),
    (distributions.SAME_EVERY_CALL, {_LOCUS: f"random.seed(42)\n    {_LOCUS}"}),
    (creation.TOP_NEVER_DRAWN, {"range(top + 1)": "range(top)"}),
    (creation.ZERO_NEVER_DRAWN, {"range(top + 1)": "range(1, top + 1)"}),
    (creation.ONE_VALUE_REPEATED, {_VALUES: "[random.randint(0, top)] * length"}),
    (creation.ONE_CHROMOSOME_REPEATED, {_POPULATION: "[rand(cht)] * size"}),
    (creation.KIND_NOT_PASSED, {"rand(cht) for": "rand('bin') for"}),
    (creation.COMPLETE_CHROMOSOMES, {_KEPT: "random.randint(1, len(whole))"}),
    (creation.EMPTY_CHROMOSOMES, {_KEPT: "random.randrange(len(whole))"}),
    (one_place.LAST_GENE_NEVER, {_LOCUS: "return random.randrange(max(len(chromo) - 1, 1))"}),
    (one_place.FIRST_GENE_NEVER, {_LOCUS: "return random.randint(1, len(chromo) - 1)"}),
    (one_place.ENDS_TOO_SELDOM, {_LOCUS: "return round(random.random() * (len(chromo) - 1))"}),
    (one_place.BIT_SET, {"1 - chromo[i]": "1"}),
    (one_place.SOMETIMES_UNCHANGED, {"1 - chromo[i]": "random.randint(0, 1)"}),
    (
        one_place.SEVERAL_GENES,
        {_FLIPPED: "return [bit ^ (random.random() < 1 / len(chromo)) for bit in chromo]"},
    ),
    (one_place.TOP_FOR_COMPLEMENT, {"top - chromo[i]": "top", "top - value": "top"}),
    (one_place.RANDOM_FOR_COMPLEMENT, {"top - chromo[i]": "random.randint(0, top)"}),
    (one_place.CUT_AT_AN_END, {_POINT: "random.randrange(len(chromo))"}),
    (one_place.END_NEVER_CUT, {_POINT: "random.randrange(1, max(len(chromo) - 1, 2))"}),
    (
        one_place.VIEWS_SWAPPED,
        {
            "import random\n": "import random\nimport numpy as np\n",
            _CHILDREN: "a, b = np.array(c1), np.array(c2)\n"
            "    a[point:], b[point:] = b[point:], a[point:]\n"
            "    return a, b",
        },
    ),
    (
        one_place.TWO_POINTS,
        {"[*c2[:point], *c1[point:]]": "[*c2[: (other := _inner_point(c1))], *c1[other:]]"},
    ),
    (patchwork.TOO_MANY_PIECES, {_POINTS: "range(1, length)"}),
    (
        patchwork.PARENTS_TAKE_TURNS,
        {
            "    pieces = [random.choice(chromos)": "    turns = random.sample(chromos, parents)\n"
            "    pieces = [turns.pop()"
        },
    ),
    (
        patchwork.SHARED_POINTS,
        {
            _POINTS: "parents",
            "return [_patchwork(chromos, parents)": "length = len(chromos[0])\n"
            f"    points = {_POINTS}\n"
            "    return [_patchwork(chromos, points)",
        },
    ),
    (populations.ASCENDING, {", reverse=True": ""}),
    (populations.FITNESS_FIRST, {_RANKING: "return sorted((f, c) for c, f in scored)[::-1]"}),
    (populations.FITNESS_MISSING, {_RANKING: "return sorted(population, key=fitfun)[::-1]"}),
    (populations.UNIFORM, {_WIDTHS: "[1.0] * len(ranked)"}),
    (populations.BY_RANK, {_WIDTHS: "list(range(len(ranked), 0, -1))"}),
    (populations.BEST_ONLY, {"bisect(edges, spin * edges[-1])": "0"}),
    (populations.SHIFTED, {_WIDTHS: "[fitness - ranked[-1][1] for _, fitness in ranked]"}),
    (chromosomes.FITNESS_KEPT, {"[chromo for chromo, _ in ranked[:elite]]": "ranked[:elite]"}),
    (
        saturation.NO_GROWTH,
        {
            "splice(chromo, _piece(random.choice(population)))": (
                "splice(*cut(chromo)[::-1]) if len(chromo) > 1 else chromo"
            )
        },
    ),
    (saturation.ROUNDS_IGNORED, {"in range(q):": "in range(min(q, 1)):"}),
]

_OF_BOTH_CODERS = [bits_reversed, gray_ignored, codes_swapped]
OF_ENCODE = [*_OF_BOTH_CODERS, leading_zeros_lost]
OF_DECODE = [*_OF_BOTH_CODERS, gray_encoded_again]
OF_NEW_GENERATION = [elite_ignored, worst_kept, population_grows, last_children]
OF_SPLICE = [spliced_backwards, repeats_dropped]
OF_EXPRESS = [rightmost_wins, template_ignored, zero_taken_for_missing, genes_from_zero]
ALL = [
    *dict.fromkeys([*OF_ENCODE, *OF_DECODE, *OF_NEW_GENERATION, *OF_SPLICE, *OF_EXPRESS]),
    *(Mistake(hint, edits) for hint, edits in _SEEN_BY_JUDGES),
]
