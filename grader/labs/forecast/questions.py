"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("What are the parts of an artificial neuron?"),
        N_(
            "Synapses multiply the inputs by weights, an adder sums them with a bias, and an "
            "activation function turns the sum into the output."
        ),
    ),
    (
        N_("Why does a hidden layer use tanh or the logistic function, and not a threshold?"),
        N_(
            "Gradient methods pass the error back through the function's derivative. "
            "That of a threshold is zero wherever it exists."
        ),
    ),
    (
        N_("How does a series become a training set, and how do you choose the width?"),
        N_(
            "Each window of past values is an input, and the next value is its target. The window "
            "must show where in its cycle the signal is; a wider one adds weights to overfit with."
        ),
    ),
    (
        N_("Why must the series be scaled for training?"),
        N_(
            "Large inputs put tanh where it is flat, so the gradient vanishes. Scaling is linear, "
            "and afterwards it can be folded into the weights."
        ),
    ),
    (
        N_("Why is the error compared with repeating the last value?"),
        N_(
            "That forecast costs nothing, and on a smooth series its curve looks convincing. "
            "A net has learned something only if it does better on values that it never saw."
        ),
    ),
    (
        N_("Why does a forecast get worse the further ahead it goes?"),
        N_(
            "Predictions are fed back as inputs, so their errors add up, "
            "and the noise that is yet to come cannot be known."
        ),
    ),
]
