"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("What are the stages of the standard genetic algorithm?"),
        N_(
            "Make a random population and rank it. Then repeat: select parents, recombine them, "
            "mutate the children, form the next population and rank it. Stop at the goal, or "
            "after the last generation."
        ),
    ),
    (
        N_("What is an evolution strategy?"),
        N_(
            "A search on real vectors that is driven by Gaussian mutation, with a step size that "
            "adapts. In (μ + λ), μ parents make λ offspring, and the best μ of them all live on."
        ),
    ),
    (
        N_("Which parameters govern how a genetic algorithm converges?"),
        N_(
            "The population's size, the chances of mutation and recombination, the pressure of "
            "selection, and the elite. More pressure converges sooner, and more often too soon; "
            "more mutation and a larger population keep variety."
        ),
    ),
    (
        N_("What sets the messy algorithm apart?"),
        N_(
            "A chromosome is a list of (gene, value) pairs of any length, and may lack a gene or "
            "hold it twice: the leftmost pair wins, and a template fills the gaps. Cut and splice "
            "replace crossover, so genes that work together can come to lie together."
        ),
    ),
    (
        N_("How do the two algorithms make their first population?"),
        N_(
            "The standard one draws complete chromosomes at random. The messy one draws short, "
            "incomplete ones, and lengthens them in a stage of accumulation, in which splicing "
            "prevails over cutting."
        ),
    ),
    (
        N_("Why do you keep the best individual apart from the population?"),
        N_(
            "Without an elite, the best may not be selected, or may be spoilt by an operator. "
            "The last generation's best can then be worse than an earlier one's."
        ),
    ),
]
