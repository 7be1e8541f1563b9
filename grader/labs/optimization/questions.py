"""Questions for the oral defence, with model answers."""

from grader.i18n import N_

ALL = [
    (
        N_("How does a chromosome stand for a plan in each of your solvers?"),
        N_(
            "Directly, as a gene for each unknown, or through a decoder: shares of each field, "
            "or an order in which the routes are filled. The student should decode one by hand."
        ),
    ),
    (
        N_("In which ways can a genetic algorithm respect constraints?"),
        N_(
            "By a penalty on the fitness, by repairing each plan, or by a coding in which every "
            "chromosome is feasible. Only the penalty can leave the best plan infeasible."
        ),
    ),
    (
        N_("What happens if a penalty is too weak, or too strong?"),
        N_(
            "Too weak, and breaking a constraint pays, so the best individual is infeasible. Too "
            "strong, and the search cannot move along the boundary, where the optimum lies."
        ),
    ),
    (
        N_("Why do penalties alone do badly on the transport problem?"),
        N_(
            "Its constraints are equalities. A change to one route breaks a row and a column, "
            "so nearly every mutation of a feasible plan is punished."
        ),
    ),
    (
        N_("How does solving x − A x = c become a search, and what does the solution mean?"),
        N_(
            "The size of the residual is minimised, and is zero at the solution. Each industry "
            "then makes what the industries use up, plus the final demand."
        ),
    ),
    (
        N_("These problems have exact methods. When is a genetic algorithm the better choice?"),
        N_(
            "When the objective is not linear, is not smooth, or comes from a simulation. It "
            "needs only the fitness of a plan, but it cannot prove that its result is optimal."
        ),
    ),
]
