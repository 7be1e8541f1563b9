"""Right versions of a lab's functions, for follow-through credit.

Student code picks the arguments, so the right code runs in a child of its own, under limits.
"""

from functools import lru_cache

from msgspec import Raw

from grader.sandbox.child import Sandbox
from grader.sandbox.limits import Limits
from grader.sandbox.program import Program
from grader.sandbox.protocol import Call, Failure

_REMEMBERED_CALLS = 8192
_REMEMBERED_BYTES = 1024


class _Refused(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class StandIns:
    def __init__(self, sandbox: Sandbox, source: str, functions: list[str]) -> None:
        self._program = Program(sandbox, {"stand_in.py": source})
        self._program.choose(["stand_in.py"], functions)
        # Students who share a mistake make the very same calls.
        self._remembered = lru_cache(_REMEMBERED_CALLS)(self._compute)

    def __call__(self, call: Call) -> Raw | Failure:
        arguments = bytes(call.arguments)
        answer = self._remembered if len(arguments) <= _REMEMBERED_BYTES else self._compute
        try:
            return answer(call.function, arguments, call.seed)
        except _Refused as refusal:
            return refusal.failure

    def _compute(self, function: str, arguments: bytes, seed: int) -> Raw:
        call = Call(function, Raw(arguments), seed)
        (answer,) = self._program.call([call], Limits(), hidden=True)
        if answer.failure:
            raise _Refused(Failure(answer.failure.kind, answer.failure.text))
        return Raw(answer.encoded)

    def close(self) -> None:
        self._program.close()
