"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("How is a network with hidden layers trained, and why not by the perceptron rule?"),
        N_(
            "By backpropagation. The perceptron rule needs a target for each neuron, and hidden "
            "neurons have none. The chain rule gives each its share of the output's error instead."
        ),
    ),
    (
        N_("What are the stages of one step?"),
        N_(
            "The input goes forward, giving `A1`, `A2` and the error. The sensitivities go "
            "backward, first `N2` and then `N1`. Last, every weight and bias is updated."
        ),
    ),
    (
        N_("In what sense is backpropagation gradient descent?"),
        N_(
            "A neuron's sensitivity times one of its inputs is the derivative of the squared "
            "error by that input's weight. Each weight moves against its derivative, so a small "
            "enough step lowers the error on that sample."
        ),
    ),
    (
        N_("How does the activation function enter the updates?"),
        N_(
            "Its slope is a factor of the neuron's sensitivity: a (1 − a) for logsig, and 1 for a "
            "linear neuron. A saturated neuron therefore learns slowly, and a threshold not at all."
        ),
    ),
    (
        N_("Why must `N1` be found before `W2` is changed?"),
        N_(
            "The gradient belongs to the weights that made the error. With the new `W2`, the "
            "hidden layer would be corrected for a network that never saw the sample."
        ),
    ),
    (
        N_("What would happen if both hidden neurons started with the same weights, in and out?"),
        N_(
            "They would have the same outputs and sensitivities, get the same updates, and stay "
            "alike for ever. The network would have, in effect, one hidden neuron."
        ),
    ),
]
