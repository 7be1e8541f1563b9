"""For an answer worked by hand: neither a report nor a kit may give the right one away."""

from typing import Any

from grader.core.cases import PASS, Judge, Verdict
from grader.i18n import _
from grader.judges import reading


class Unspoken(Judge, frozen=True, eq=False):
    judge: Judge

    def decide(self, value: Any) -> Verdict:
        return PASS if self.judge(reading.returned(value)).passed else Verdict(0.0)

    def for_kit(self) -> Judge:
        return Given()


class Given(Judge, frozen=True, eq=False):
    def decide(self, value: Any) -> Verdict:
        reading.returned(value)
        text = _("The kit checks only that there is an answer. Its value is checked in grading.")
        return Verdict(1.0, notice=text)
