"""Right versions of a lab's functions, for follow-through credit.

Student code picks the arguments, so the right code runs in a child of its own, under limits.
"""

from collections.abc import Mapping

from grader.sandbox.child import Sandbox
from grader.sandbox.limits import Limits
from grader.sandbox.program import Answer, Program
from grader.sandbox.protocol import Call, Failure

_REMEMBERED_CALLS = 16384
_REMEMBERED_BYTES = 1024


class StandIns:
    def __init__(
        self, sandbox: Sandbox, sources: dict[str, str], entry: str, limits: Mapping[str, Limits]
    ) -> None:
        self._program = Program(sandbox, sources, list(limits))
        self._program.entries = [entry]
        self._limits = limits
        # Students who share a mistake make the very same calls.
        self._remembered: dict[tuple[str, bytes, int], Answer] = {}

    def __call__(self, call: Call) -> Answer:
        question = (call.function, bytes(call.arguments), call.seed)
        if question in self._remembered:
            return self._remembered[question]
        (answer,) = self._program.call([call], self._limits[call.function], hidden=True)
        if answer.failure:
            return Answer(failure=Failure(answer.failure.kind, answer.failure.text))
        answer = Answer(encoded=answer.encoded, seconds=answer.seconds)
        if len(question[1]) + len(answer.encoded) <= _REMEMBERED_BYTES:
            if len(self._remembered) == _REMEMBERED_CALLS:
                self._remembered.clear()
            self._remembered[question] = answer
        return answer

    def close(self) -> None:
        self._program.close()
