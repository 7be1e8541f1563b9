"""Backpropagation in a network with one hidden layer, in code and by hand."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Backpropagation"))
