"""Whole genetic algorithms, built from operators that the grader supplies and watches."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.ga import data, exercises, handout, key, matlab, mistakes, tasks
from reference import ga

LAB = Lab(
    name="ga",
    title=N_("Genetic algorithms and the evolution strategy"),
    reference=ga,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=data.Variant,
    new_variant=data.new_variant,
    key=key.write,
    questions=key.QUESTIONS,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
