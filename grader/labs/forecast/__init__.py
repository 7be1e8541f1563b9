"""A feed-forward net that forecasts a series."""

from grader.i18n import N_
from grader.labs.layout import assembled

LAB = assembled(__name__, N_("A forecasting network"))
