"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("How does proportional selection choose parents?"),
        N_(
            "Each chromosome gets a sector of a wheel as wide as its share of the total fitness, "
            "and the wheel is spun once for each parent. One chromosome can come up many times, "
            "and its expected count is its fitness over the mean."
        ),
    ),
    (
        N_("What does crossover do in the standard GA?"),
        N_(
            "It cuts two parents at the same random inner point and swaps their tails. The "
            "children hold the parents' values in new combinations, and no new value."
        ),
    ),
    (
        N_("What does mutation do, and why is crossover not enough?"),
        N_(
            "It changes one random gene: a bit is flipped, or a value becomes its complement. "
            "Once all chromosomes agree in a place, only mutation can bring another value back."
        ),
    ),
    (
        N_("In what ways can a solution be written as a chromosome, and what is Gray code for?"),
        N_(
            "As bits, as whole numbers, or as a list of (gene, value) pairs. In Gray code "
            "neighbouring numbers differ in one bit, so one mutation can always reach them; in "
            "plain binary 7 and 8 differ in four."
        ),
    ),
    (
        N_("What do cut and splice do in the messy GA?"),
        N_(
            "Cut divides one chromosome at a random point, and splice joins two end to end. "
            "Together they replace crossover, without needing equal lengths or a common point."
        ),
    ),
    (
        N_("Which GA has chromosomes of varying structure, and how is such a one evaluated?"),
        N_(
            "The messy GA. Each value carries its gene's number, so order and length are free. Of "
            "a repeated gene the leftmost pair counts, and a template supplies the missing ones."
        ),
    ),
]
