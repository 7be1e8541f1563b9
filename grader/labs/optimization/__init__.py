"""Applied problems, solved by a search of the student's own and set against the exact optimum."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.optimization import (
    data,
    exercises,
    handout,
    key,
    matlab,
    mistakes,
    problems,
    tasks,
)
from reference import optimization

LAB = Lab(
    name="optimization",
    title=N_("Applied optimisation problems"),
    reference=optimization,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=problems.Variant,
    new_variant=data.new_variant,
    key=key.write,
    questions=key.QUESTIONS,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
