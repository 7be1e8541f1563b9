"""Speaks the protocol for an Octave child, which knows only expressions and MAT-files.

All that the child says after it has started is taken as hostile.
"""

import time
from base64 import b64decode
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from msgspec import Raw, msgpack

from grader.sandbox import limits, values
from grader.sandbox.channel import Channel, Stopped
from grader.sandbox.child import Child
from grader.sandbox.octave import calls, errors, matfile, writing
from grader.sandbox.octave.forms import Contract
from grader.sandbox.octave.layout import Layout, outlines
from grader.sandbox.octave.native import Cell, Native
from grader.sandbox.octave.sources import File, Piece
from grader.sandbox.protocol import (
    Ask,
    Call,
    Failed,
    Failure,
    FromChild,
    Load,
    Loaded,
    Message,
    Outlines,
    Returned,
    Run,
    Step,
)

_DIGITS = 8
# A MAT-file spends 64 bytes on a number that stands alone, and 8 on one in a matrix.
_SWELLING, _MOST_BYTES = 16, 8 * limits.MB


class OctaveChannel(Channel):
    header = _DIGITS

    def __init__(
        self,
        child: Child,
        files: Sequence[File],
        functions: list[str],
        contracts: Mapping[str, Contract],
    ) -> None:
        super().__init__(child)
        self._files, self._functions, self._contracts = files, functions, contracts
        self._started = False
        self._steps: list[Step] = []
        self._step_now = Step("", -1, 0)
        self._notes: list[Failure] = []
        self._gates: dict[tuple[str, ...], str] = {}
        self._installed = 0
        self._pending: deque[Call] = deque()
        self._callbacks: dict[str, values.Callback] = {}

    def send(self, message: Message) -> None:
        match message:
            case Load():
                self._write(*self._load(message))
            case Run():
                self._write(*self._run(message))
            case Returned(_, value):
                self._write(calls.reply(values.unpack(value), *self._asked))
            case Failed(_, failure):
                self._write(writing.text(failure.text or failure.kind))

    def _write(self, *expressions: str) -> None:
        self.write("".join(f"{len(each):0{_DIGITS}}{each}" for each in expressions).encode())

    def _load(self, request: Load) -> list[str]:
        self._layout = layout = Layout(self._files, request.entries, self._functions)
        statements = []
        for index, unit in enumerate(layout.top_level()):
            piece = unit.piece
            left_out = request.definitions_only and not _defines(piece)
            if not left_out and (piece.file, index) not in request.skip:
                self._steps.append(Step(piece.file, index, piece.line))
                statements.append(writing.text(unit.text))
        gate, installation = self._gate({})
        folder = writing.text(str(PurePosixPath(request.entries[0]).parent))
        return [*installation, writing.cell(["'load'", gate, folder, writing.cell(statements)])]

    def _gate(self, stand_ins: Mapping[str, int]) -> tuple[str, list[str]]:
        """The way into a copy of the code with these stand-ins, and how to make it if need be."""
        key, installation = tuple(stand_ins), []
        if key not in self._gates:
            outworn = "".join(self._gates.pop(other) for other in list(self._gates) if other)
            self._installed += 1
            self._gates[key] = gate = f"labgrade_code{self._installed}"
            files = self._layout.files(gate, stand_ins).items()
            written = writing.cell(writing.cell(map(writing.text, file)) for file in files)
            installation = [writing.cell(["'install'", f"'{gate}'", written, f"'{outworn}'"])]
        return f"'{self._gates[key]}'", installation

    def _run(self, request: Run) -> list[str]:
        self._request, self._pending = request, deque(request.calls)
        gate, installation = self._gate({n: arity for n, (arity, _) in request.stand_ins.items()})
        written = [self._call(call) for call in request.calls if not self._refusal(call)]
        return [*installation, writing.cell(["'run'", gate, self._room, writing.cell(written)])]

    @property
    def _room(self) -> int:
        return min(_SWELLING * self._allowed.message_bytes, _MOST_BYTES)

    def _own(self, call: Call) -> Piece:
        return self._layout.units[self._layout.spelt[call.function]].piece

    def _refusal(self, call: Call) -> Failure | None:
        """What is wrong with a call, if that can be told without making it."""
        if call.function not in self._layout.spelt:
            return Failure("missing")
        own = self._own(call).parameters
        if len(own) < len(self._contracts[call.function].parameters) and "varargin" not in own:
            return Failure("signature", ", ".join(own)[:300])
        return None

    def _call(self, call: Call) -> str:
        contract, arguments = self._contracts[call.function], values.unpack(call.arguments)
        self._callbacks |= {f.name: f for f in arguments if isinstance(f, values.Callback)}
        name = writing.text(self._layout.spelt[call.function])
        outputs = calls.outputs_to_ask(self._own(call), contract)
        turns = calls.turns(arguments, contract)
        return writing.cell([name, turns, outputs, call.seed, call.repeats, int(call.watched)])

    def receive(self) -> FromChild:
        if self._pending and (refusal := self._refusal(self._pending[0])):
            self._pending.popleft()
            return Failed(self._request.ticket, refusal)
        while True:
            body, started = self.body(), time.thread_time()
            try:
                message = self._understood(_items(matfile.read(b64decode(body))))
            except (ValueError, LookupError, OverflowError):
                raise Stopped("crash") from None
            # A flood of messages would cost the child far less than it costs us.
            self.charge(time.thread_time() - started)
            if message:
                return message

    def size_of(self, header: bytes) -> int:
        if not header.isdigit() or int(header) > 2 * self._room:
            raise Stopped("crash")
        return int(header)

    def _understood(self, parts: list[Native]) -> FromChild | None:
        if not self._started:  # no student code has run yet
            self._started = True
            return Outlines(outlines(self._files, self._functions))
        match parts:
            case [str("step"), float(turn)]:
                self._step_now = self._steps[int(turn) - 1]
                return self._step_now
            case [str("note"), *problem]:
                return self._noted(self._failure(problem))
            case [str("loaded")]:
                return Loaded(self._notes)
            case [str("ask"), str(function), Cell(_, arguments), float(wanted)]:
                return self._ask(function, arguments, int(wanted))
            case [str("returned"), Cell(_, results), float(drew_random)]:
                return self._returned(self._pending.popleft(), results, bool(drew_random))
            case [str("failed"), *problem]:
                failure = self._of_call(self._pending.popleft(), self._failure(problem))
                return Failed(self._request.ticket, failure)
        raise Stopped("crash")

    def _failure(self, problem: list[Native]) -> Failure:
        match problem:
            case [str(identifier), str(message), Cell(_, files), Cell(_, lines)]:
                pairs = zip(files, lines, strict=True)
                frames = [(str(file), int(line)) for file, line in pairs if isinstance(line, float)]
                return errors.failure(self._layout, self._functions, identifier, message, frames)
        raise Stopped("crash")

    def _noted(self, failure: Failure) -> Failed | None:
        if failure.fatal:
            return Failed(0, failure)
        if len(self._notes) < limits.NOTES:
            step = self._step_now
            self._notes.append(Failure(failure.kind, failure.text, step.file, step.line))
        return None

    def _of_call(self, call: Call, failure: Failure) -> Failure:
        own = self._own(call)
        spare = own.parameters[len(self._contracts[call.function].parameters) :]
        if failure.kind == "error" and failure.text in [f"'{name}' undefined" for name in spare]:
            return Failure("signature", ", ".join(own.parameters)[:300])
        if failure.kind == "error" and not failure.line:  # such as an output that was never set
            return Failure("error", failure.text, own.file, own.line)
        return failure

    def _ask(self, function: str, arguments: list[Native], wanted: int) -> Ask:
        callbacks = self._contracts[self._pending[0].function].callbacks
        contract = (self._contracts if function in self._request.stand_ins else callbacks)[function]
        self._asked = contract, wanted
        return Ask(function, values.pack(calls.question(arguments, contract, self._callbacks)))

    def _returned(self, call: Call, results: list[Native], drew_random: bool) -> Returned | Failed:
        contract, request = self._contracts[call.function], self._request
        if len(results) != call.repeats:
            raise Stopped("crash")
        plain: list[Any] = [calls.result(_items(outputs), contract) for outputs in results]
        try:
            packed = [values.pack(each, request.message_bytes) for each in plain]
            value = packed[0] if call.repeats == 1 else Raw(msgpack.encode(packed))
            if len(value) > request.message_bytes:
                raise values.TooLarge
        except values.TooLarge:
            return Failed(request.ticket, Failure("too-large"))
        return Returned(request.ticket, value, drew_random=drew_random)


def _items(value: Native) -> list[Native]:
    if not isinstance(value, Cell):
        raise Stopped("crash")
    return value.items


def _defines(piece: Piece) -> bool:
    texts = [token.text for token in piece.statements[0]]
    return texts[0] == "global" or texts[1:2] == ["="]
