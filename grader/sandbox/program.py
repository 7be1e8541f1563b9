"""A submission as something that can be called. Children come and go behind it."""

import time
from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from types import TracebackType
from typing import Any, Self

from msgspec import Raw, Struct

from grader.errors import SandboxError
from grader.sandbox import limits, plots, scratch, values
from grader.sandbox.channel import Channel, Stopped
from grader.sandbox.child import Sandbox
from grader.sandbox.protocol import (
    Ask,
    Call,
    Failed,
    Failure,
    Load,
    Loaded,
    Open,
    Outline,
    Outlines,
    Returned,
    Run,
    Step,
)

STOPS_BEFORE_DEFINITIONS_ONLY = 3
STOPS_BEFORE_GIVING_UP = 12
STEP_SECONDS = 5e-5  # a flood of steps costs a child next to nothing, so each is charged


class Unreadable(Exception):
    """The sources could not even be split into statements within the limits."""


class Answer(Struct, frozen=True):
    value: Any = None
    failure: Failure | None = None
    # From a process that never saw hidden data, so it cannot carry any.
    showable: bool = False
    asked: frozenset[str] = frozenset()
    encoded: bytes = b""  # the value as it came
    seconds: float = 0.0
    drew_random: bool = False


# Answers a call that student code makes to a function on the grader's side.
Responder = Callable[[Call], Answer]


class StandIn(Struct, frozen=True):
    respond: Responder
    arity: int
    as_lists: bool


class Program:
    def __init__(
        self,
        sandbox: Sandbox,
        sources: dict[str, str],
        functions: list[str],
        data: dict[str, bytes] | None = None,
    ) -> None:
        self._sandbox = sandbox
        self._sources, self._plots = plots.arrange(sources, functions)
        self._files = (data or {}) | {name: text.encode() for name, text in sources.items()}
        self._channel: Channel | None = None
        self.entries = list(sources)[:1]  # the files to run; the others run if imported
        self._functions = functions
        self._stops: list[tuple[Step, Failure]] = []
        self._load_notes: list[Failure] = []
        self._loaded = False
        self._saw_hidden = False
        self._ticket = 0
        self.definitions_only = False

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def close(self) -> None:
        channel, self._channel = self._channel, None
        self._loaded = self._saw_hidden = False
        if channel:
            channel.child.stop()

    @property
    def notes(self) -> list[Failure]:
        """What went wrong at the top level, in the order of the file."""
        notes = self._load_notes + [failure for _step, failure in self._stops]
        return sorted(notes, key=lambda note: (note.file, note.line))

    def outline(self) -> list[Outline]:
        """Start a child and learn what the sources define, without running any of them."""
        self.close()
        self._channel = channel = self._connect()
        scratch.fill(channel.child.scratch, self._files)
        try:
            channel.send(Open(self._sources))
            reply = channel.receive()
        except Stopped as stop:
            if stop.kind in ("time", "memory"):
                raise Unreadable from None
            raise SandboxError(f"the child did not start ({stop.kind})") from None
        if not isinstance(reply, Outlines):
            raise Unreadable
        return reply.files

    def _connect(self) -> Channel:
        return Channel(self._sandbox.spawn(self._plots))

    def call(
        self,
        calls: Sequence[Call],
        allowed: limits.Limits,
        *,
        hidden: bool,
        for_show: bool = False,
        stand_ins: Mapping[str, StandIn] | None = None,
        callbacks: Sequence[Responder | None] = (),
    ) -> list[Answer]:
        """Answer the calls in order. The list ends early at a fatal failure.

        `callbacks` answers for the functions among each call's arguments.
        """
        if for_show and self._saw_hidden:
            self.close()
        channel = self._ready()
        if channel is None:
            return [Answer(failure=Failure("top-level"), showable=True)]
        self._saw_hidden |= hidden
        self._ticket += 1
        stand_ins = stand_ins or {}
        answers: list[Answer] = []
        try:
            channel.begin(allowed)
            forms = {name: (each.arity, each.as_lists) for name, each in stand_ins.items()}
            channel.send(Run(self._ticket, list(calls), forms, allowed.message_bytes))
            for call, callback in zip_longest(calls, callbacks):
                answers.append(self._await_answer(channel, call, stand_ins, callback))
                channel.next_step()
        except Stopped as stop:
            answers.append(Answer(failure=Failure(stop.kind), showable=not self._saw_hidden))
            self.close()
        return answers

    def _await_answer(
        self,
        channel: Channel,
        call: Call,
        stand_ins: Mapping[str, StandIn],
        callback: Responder | None,
    ) -> Answer:
        asked: set[str] = set()
        seed, showable = call.seed, not self._saw_hidden
        while True:
            match channel.receive():
                case Ask(function, arguments) if function in stand_ins:
                    asked.add(function)
                    seed = (seed + 1) % 2**32
                    _relay(channel, stand_ins[function].respond, Call(function, arguments, seed))
                case Ask(function, arguments) if callback:
                    _relay(channel, callback, Call(function, arguments, 0))
                case Returned(self._ticket, encoded, seconds, drew_random):
                    try:
                        value = values.unpack(encoded)
                    except ValueError:
                        raise Stopped("crash") from None
                    return Answer(
                        value,
                        None,
                        showable,
                        frozenset(asked),
                        bytes(encoded),
                        seconds,
                        drew_random,
                    )
                case Failed(self._ticket, failure) if failure.fatal:
                    raise Stopped(failure.kind)
                case Failed(self._ticket, failure):
                    return Answer(None, failure, showable, frozenset(asked))
                case _:
                    raise Stopped("crash")

    def _ready(self) -> Channel | None:
        """A child with the top level behind it. Each statement that stops one is left out."""
        while not self._loaded:
            if len(self._stops) >= STOPS_BEFORE_GIVING_UP:
                return None
            if self._channel is None:
                self.outline()
            assert self._channel
            self._load(self._channel)
        return self._channel

    def _load(self, channel: Channel) -> None:
        step = Step("", -1, 0)
        skip = [(stopped.file, stopped.index) for stopped, _failure in self._stops]
        try:
            channel.begin(limits.TOP_LEVEL)
            channel.send(Load(self.entries, self._functions, skip, self.definitions_only))
            while isinstance(reply := channel.receive(), Step):
                step = reply
                channel.charge(STEP_SECONDS)
                channel.next_step()
            if isinstance(reply, Failed) and reply.failure.fatal:
                raise Stopped(reply.failure.kind)
            if not isinstance(reply, Loaded):
                raise Stopped("crash")
        except Stopped as stop:
            self.close()
            self._stops.append((step, Failure(stop.kind, file=step.file, line=step.line)))
            if stop.in_total or len(self._stops) >= STOPS_BEFORE_DEFINITIONS_ONLY:
                self.definitions_only = True
        else:
            self._load_notes, self._loaded = reply.notes[: limits.NOTES], True


def _relay(channel: Channel, respond: Responder, call: Call) -> None:
    """Answer the child's question, at the child's expense."""
    started = time.thread_time()
    reply = respond(call)
    channel.charge(time.thread_time() - started + reply.seconds)
    if reply.failure and reply.failure.fatal:
        raise Stopped(reply.failure.kind)
    channel.send(Failed(0, reply.failure) if reply.failure else Returned(0, Raw(reply.encoded)))
