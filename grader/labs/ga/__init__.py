"""Whole genetic algorithms, built from operators that the grader supplies and watches."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Genetic algorithms and the evolution strategy"))
