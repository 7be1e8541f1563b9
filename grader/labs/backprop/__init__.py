"""Backpropagation in a network with one hidden layer, in code and by hand."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.backprop import data, exercises, handout, key, matlab, mistakes, questions, tasks
from reference import backprop

LAB = Lab(
    name="backprop",
    title=N_("Backpropagation"),
    reference=backprop,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=data.Variant,
    new_variant=data.new_variant,
    answers=key.answers,
    key=key.write,
    questions=questions.ALL,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
