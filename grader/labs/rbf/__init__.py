"""Radial basis, generalised regression and probabilistic networks."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.rbf import exercises, handout, key, matlab, mistakes, tasks, variants
from reference import rbf

LAB = Lab(
    name="rbf",
    title=N_("Radial basis networks"),
    reference=rbf,
    tasks=tasks.ALL,
    mistakes=mistakes.ALL,
    variant_type=variants.Variant,
    new_variant=variants.new_variant,
    key=key.write,
    questions=key.QUESTIONS,
    handout=handout.HANDOUT,
    exercises=exercises.ALL,
    matlab=matlab.HABITS,
)
