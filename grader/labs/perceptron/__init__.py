"""Single-layer and two-layer perceptrons."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("The perceptron"))
