"""The operators of the standard and the messy genetic algorithm."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.ga_operators import (
    coding,
    data,
    exercises,
    generations,
    handout,
    key,
    matlab,
    messy,
    mistakes,
    variation,
)
from reference import ga_operators

LAB = Lab(
    name="ga-operators",
    title=N_("Genetic operators"),
    reference=ga_operators,
    tasks=[*coding.TASKS, *variation.TASKS, *generations.TASKS, *messy.TASKS],
    mistakes=mistakes.ALL,
    variant_type=data.Variant,
    new_variant=data.new_variant,
    key=key.write,
    questions=key.QUESTIONS,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
