"""Approximating a function that is given as a table."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Approximating a table"))
