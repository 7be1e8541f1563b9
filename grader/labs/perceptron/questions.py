"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("What does one neuron's boundary look like, and what do W and b do to it?"),
        N_(
            "It is the line W x + b = 0. W is perpendicular to it and points to the side of "
            "class 1. Changing b moves the line without turning it."
        ),
    ),
    (
        N_("Why can one neuron not compute XOR?"),
        N_(
            "The two classes lie on the diagonals of a square. The diagonals cross, so no line "
            "has one class on each side."
        ),
    ),
    (
        N_("When is the perceptron rule sure to stop, and what happens otherwise?"),
        N_(
            "It stops after finitely many updates if the classes are linearly separable. "
            "Otherwise every pass has an error, and only the limit on passes ends it."
        ),
    ),
    (
        N_("Why do your hand-made weights differ from the trained ones, if both are right?"),
        N_(
            "Many lines separate the points, and any positive multiple of W and b is the same "
            "line. The rule stops at the first that works, which depends on the samples' order."
        ),
    ),
    (
        N_("What does each layer of your two-layer network do?"),
        N_(
            "Each hidden neuron tells on which side of its line a point lies. The output neuron "
            "combines those answers, as an AND or an OR does."
        ),
    ),
    (
        N_("Why can the perceptron rule not train the hidden layer?"),
        N_(
            "It needs a target for each neuron, and hidden neurons have none. The threshold has "
            "no useful derivative, so the output's error cannot be passed back either."
        ),
    ),
]
