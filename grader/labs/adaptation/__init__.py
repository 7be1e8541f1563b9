"""Adaptation: perceptrons and linear filters that learn at every step of a sequence."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.adaptation import data, exercises, handout, key, matlab, mistakes, questions, tasks
from reference import adaptation

LAB = Lab(
    name="adaptation",
    title=N_("Adaptation and delay lines"),
    reference=adaptation,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=data.Variant,
    new_variant=data.new_variant,
    key=key.write,
    questions=questions.ALL,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
