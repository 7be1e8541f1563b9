"""Single-layer and two-layer perceptrons."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.perceptron import data, exercises, handout, key, matlab, mistakes, tasks
from reference import perceptron

LAB = Lab(
    name="perceptron",
    title=N_("The perceptron"),
    reference=perceptron,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=data.Variant,
    new_variant=data.new_variant,
    answers=key.answers,
    key=key.write,
    handout=handout.HANDOUT,
    questions=key.QUESTIONS,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
