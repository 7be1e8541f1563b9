"""A feed-forward net that forecasts a series."""

from grader.authoring import Lab
from grader.i18n import N_
from grader.labs.forecast import data, exercises, handout, key, matlab, mistakes, tasks
from reference import forecast

LAB = Lab(
    name="forecast",
    title=N_("A forecasting network"),
    reference=forecast,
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
