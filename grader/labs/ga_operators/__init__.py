"""The operators of the standard and the messy genetic algorithm."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Genetic operators"))
