"""For an answer worked by hand: neither a report nor a kit may give the right one away."""

from numbers import Real
from typing import Any

import numpy as np

from grader.core.cases import PASS, Hint, Judge, Verdict, Wrong
from grader.core.showing import show
from grader.errors import UserError
from grader.i18n import _
from grader.judges import reading
from grader.judges.close import Close
from grader.judges.equal import Equal


class Unspoken(Judge, frozen=True, eq=False):
    """Passes on the judge's score, and none of its words or pictures."""

    judge: Judge
    hints: tuple[Hint, ...] = ()  # the lab's own, which are written without a variant in hand

    def decide(self, value: Any) -> Verdict:
        reading.returned(value)
        try:
            verdict = self.judge(value)
        except Exception as error:
            # A report tells why the grader failed, and a failed `assert` may quote the answer.
            raise UserError(type(error).__name__).with_traceback(error.__traceback__) from None
        message = "" if verdict.passed else self.for_kit()(value).message
        mistake = verdict.mistake if verdict.mistake in self.hints else None
        return Verdict(verdict.score, message, mistake=mistake, flag=verdict.flag)

    def for_kit(self) -> Judge:
        judge = self.judge
        # Not their subclasses, which may accept other forms.
        if type(judge) is Close:
            if len(judge.names) == 1:
                return Form(Close(np.zeros(np.shape(judge.expected)), judge.names, np.inf))
            zeros = [np.zeros(np.shape(each)) for each in judge.expected]
            return Form(Close(zeros, judge.names, np.inf))
        if type(judge) is Equal and isinstance(judge.expected, str | Real):
            return Form(is_text=isinstance(judge.expected, str))
        return Form()


class Form(Judge, frozen=True, eq=False):
    """What can be asked of an answer without knowing it."""

    shapes: Close | None = None  # any numbers of the right shapes pass it
    is_text: bool | None = None

    def decide(self, value: Any) -> Verdict:
        reading.returned(value)
        if self.shapes and not (verdict := self.shapes(value)).passed:
            raise Wrong(verdict.message)
        if self.is_text not in (None, isinstance(value, str)):
            text = (
                _("The answer should be text, and yours is {value}.")
                if self.is_text
                else _("The answer should be a number, and yours is the text {value}.")
            )
            raise Wrong(text.format(value=show(value)[:80]))
        return PASS
