"""How the lab looks in MATLAB."""

from grader.core.habits import Habits

HABITS = Habits(
    outputs={
        "solve_diet": "x",
        "solve_transport": "x",
        "solve_crops": "x",
        "direct_costs": "A",
        "solve_leontief": "x",
    },
)
