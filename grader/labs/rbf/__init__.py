"""Radial basis, generalised regression and probabilistic networks."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Radial basis networks"))
