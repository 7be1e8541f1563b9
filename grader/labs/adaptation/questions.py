"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("How does adaptation differ from batch training?"),
        N_(
            "Adaptation changes the weights after every step, so each output comes from other "
            "weights and the order matters. Batch training works out all the errors with the same "
            "weights, and makes one update from their sum."
        ),
    ),
    (
        N_("What is a tapped delay line for, and what are `Xi` and `Xf`?"),
        N_(
            "It shows a layer several past inputs at once, which gives the layer a memory. `Xi` "
            "is what the line holds before the first step, and `Xf` what it holds after the last. "
            "Passing `Xf` as the next `Xi` continues the sequence."
        ),
    ),
    (
        N_("How do the perceptron rule and the Widrow–Hoff rule differ?"),
        N_(
            "Both add error times input to the weights. A perceptron's error is −1, 0 or 1, and "
            "it stops learning once the classes are right. A linear neuron's error is a real "
            "number, and its rule is gradient descent on the squared error, so it needs a rate."
        ),
    ),
    (
        N_("What happens if the learning rate is too small, or too large?"),
        N_(
            "A small rate needs many passes. An update multiplies its own step's error by "
            "1 − lr (‖xd‖² + 1), so above lr = 2 / (‖xd‖² + 1) it makes that error larger, and "
            "the weights may grow without limit."
        ),
    ),
    (
        N_("Why do the outputs of the last pass differ from a simulation of the adapted network?"),
        N_(
            "Each output of the pass was made before that step's update. A simulation uses the "
            "final weights throughout. The two agree once the weights stop changing."
        ),
    ),
    (
        N_("What does feedback add, and why must its delays be at least 1?"),
        N_(
            "An input can then affect the outputs for ever, and not just for D steps; the network "
            "can also become unstable. With a delay of 0 an output would depend on itself."
        ),
    ),
]
