"""Approximating a function that is given as a table."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.approximation import data, exercises, handout, key, matlab, mistakes, tasks
from reference import approximation

LAB = Lab(
    name="approximation",
    title=N_("Approximating a table"),
    reference=approximation,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=data.Entry,
    load_variant=data.load_variant,
    new_variant=data.new_variant,
    key=key.write,
    questions=key.QUESTIONS,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
