"""The competitive layer and the self-organising map."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.kohonen import exercises, handout, key, matlab, mistakes, tasks, variants
from reference import kohonen

LAB = Lab(
    name="kohonen",
    title=N_("Kohonen networks"),
    reference=kohonen,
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
