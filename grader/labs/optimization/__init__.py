"""Applied problems, solved by a search of the student's own and set against the exact optimum."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Applied optimisation problems"))
