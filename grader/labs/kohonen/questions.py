"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("What is the task of clustering, and how does it differ from classification?"),
        N_(
            "It divides samples into groups of similar ones. No labels are given, so the groups "
            "come from the distances alone, and their numbering means nothing."
        ),
    ),
    (
        N_("How is a Kohonen network built?"),
        N_(
            "It is one layer, in which each neuron's weights are a point of the input space. The "
            "nearest neuron answers 1 and the rest 0. In a map, neurons also lie on a lattice."
        ),
    ),
    (
        N_("How does a Kohonen network learn?"),
        N_(
            "Without a teacher: the winner moves a share of the way towards each sample, and so "
            "drifts to the mean of those that it wins. In a map, its neighbours move with it."
        ),
    ),
    (
        N_("What is a dead neuron, and what does the conscience do about it?"),
        N_(
            "It is never the nearest, so it never learns. The conscience raises the bias of a "
            "rare winner until it wins, which tends to give all neurons equally many samples."
        ),
    ),
    (
        N_("Why do the rate and the radius of a map fall during training?"),
        N_(
            "Long steps of a wide neighbourhood unfold the map as a whole. Short steps of a "
            "narrow one then fit the details, without tangling it again."
        ),
    ),
    (
        N_("Why is a small quantisation error not enough to call a map good?"),
        N_(
            "Exchanging two neurons leaves that error unchanged. A map must also be ordered: "
            "neurons that are close on the lattice have close weights."
        ),
    ),
]
