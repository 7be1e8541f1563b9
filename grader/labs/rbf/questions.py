"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("What makes a function a radial basis function?"),
        N_(
            "Its value depends only on the distance from the input to a centre. The Gaussian "
            "exp(−n²) is 1 at the centre and falls off equally in all directions."
        ),
    ),
    (
        N_("Which layers does a radial basis network have, and how are its weights found?"),
        N_(
            "A hidden layer of radial neurons, whose weights are centres taken from the samples, "
            "and a linear layer. With the centres fixed, that layer is a least-squares problem."
        ),
    ),
    (
        N_("How is a generalised regression network built?"),
        N_(
            "It has a radial neuron on every sample. Its second layer holds the targets as weights "
            "and divides by the sum of the hidden outputs, so it answers with a weighted mean."
        ),
    ),
    (
        N_("How is a probabilistic network built?"),
        N_(
            "It has a radial neuron on every sample. Its second layer adds up the outputs of each "
            "class, which estimates the density of that class, and lets the sums compete."
        ),
    ),
    (
        N_("Which of these networks approximate functions, and which classify?"),
        N_(
            "`newrbe`, `newrb` and `newgrnn` give continuous outputs, and approximate. "
            "`newpnn` answers with one class."
        ),
    ),
    (
        N_("What happens when the spread is too small, and when it is too large?"),
        N_(
            "Narrow bells fit each sample alone, so many are needed and the net is poor between "
            "them. Wide bells are nearly alike: a regression net flattens to the mean, and an "
            "exact net needs huge weights that cancel."
        ),
    ),
]
