"""The competitive layer and the self-organising map."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("Kohonen networks"))
