"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("How do the training error and the generalisation error differ?"),
        N_(
            "The first is measured on the rows that the net was fitted to, and the second on rows "
            "kept apart. Only the second tells how the net will do on new data."
        ),
    ),
    (
        N_("How do the two errors change as the hidden layer grows?"),
        N_(
            "The training error keeps falling. The test error falls while the net is too simple "
            "for the function, and rises once spare neurons begin to fit the noise."
        ),
    ),
    (
        N_("Why is each size trained from several starts?"),
        N_(
            "The error has many local minima, and the starting weights decide which one is found. "
            "One start would mix up a poor size with bad luck."
        ),
    ),
    (
        N_("Why is the winner's test error too hopeful?"),
        N_(
            "It is the least of 30 noisy figures from a few rows, so the winner was partly lucky. "
            "A fair estimate needs a third sample that played no part in the choice."
        ),
    ),
    (
        N_("Why may the weights not all start equal?"),
        N_("Equal neurons get equal updates and stay equal, so the layer works as one neuron."),
    ),
    (
        N_("How does Levenberg–Marquardt differ from gradient descent?"),
        N_(
            "It solves a damped linear least-squares problem at each step, so it needs tens of "
            "steps and not thousands. Each step costs more, and it overfits sooner."
        ),
    ),
    (
        N_("What is verbalisation, and where can its formula be trusted?"),
        N_(
            "It writes the trained net as an ordinary formula of its inputs. That holds within the "
            "table's ranges; outside them each tanh levels off, whatever the function does."
        ),
    ),
]
