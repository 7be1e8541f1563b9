"""Adaptation: perceptrons and linear filters that learn at every step of a sequence."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Adaptation and delay lines"))
