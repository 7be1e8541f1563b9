"""The child's side of the protocol, for Python."""

import gc
import inspect
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NoReturn

from msgspec import Raw, msgpack

from grader.sandbox import limits, values
from grader.sandbox.inside import arguments, libraries, randomness, statements, surroundings
from grader.sandbox.inside.loader import Loader
from grader.sandbox.protocol import (
    HEADER,
    Ask,
    Call,
    Failed,
    Failure,
    Load,
    Loaded,
    Message,
    Open,
    Outlines,
    Returned,
    Run,
    ToChild,
    frame,
)

_decoder = msgpack.Decoder(ToChild)


class Runner:
    def __init__(self, inbound: int, outbound: int) -> None:
        self._inbound = open(inbound, "rb")  # noqa: SIM115
        self._outbound = outbound
        self._asking = threading.Lock()

    def serve(self) -> NoReturn:
        try:
            self._load()
            while isinstance(request := self._receive(), Run):
                with self._standing_in(request):
                    for call in request.calls:
                        self._answer(call, request)
        finally:
            os._exit(1)  # no exit handler of the student's gets to run

    def _send(self, message: Message) -> None:
        data = frame(message)
        while data:
            data = data[os.write(self._outbound, data) :]

    def _receive(self) -> ToChild:
        size = int.from_bytes(self._inbound.read(HEADER))
        message: ToChild = _decoder.decode(self._inbound.read(size))
        return message

    def _load(self) -> None:
        opened = self._receive()
        assert isinstance(opened, Open)
        try:
            files = {file: statements.split(text, file) for file, text in opened.sources.items()}
            outlines = Outlines(
                [statements.outline(body, file, len(files) > 1) for file, body in files.items()]
            )
            if len(frame(outlines)) > limits.READING.message_bytes:
                raise values.TooLarge
            self._send(outlines)
        except (MemoryError, RecursionError, ValueError):  # such as a number too long to write
            self._send(Failed(0, Failure("syntax")))
            raise
        # Other code is as repeatable with the one seeding below, and seeding is slow.
        self._draws = any("random" in text or "secrets" in text for text in opened.sources.values())
        request = self._receive()
        assert isinstance(request, Load)
        self._loader = Loader(files, request, self._send)
        randomness.reseed(0)
        try:
            self._loader.load()
        except MemoryError:
            self._send(Failed(0, Failure("memory")))
            raise
        self._send(Loaded(self._loader.notes))

    def _answer(self, call: Call, request: Run) -> None:
        function = self._loader.find(call.function)
        if isinstance(function, Failure):
            self._send(Failed(request.ticket, function))
            return
        if self._draws:
            randomness.reseed(call.seed)
        reply: Message
        started, before = time.process_time(), call.watched and randomness.fingerprint()
        try:
            # Each result is encoded at once: the next call may overwrite the same array.
            results = [
                values.pack(function(*self._arguments(call, request, turn)), request.message_bytes)
                for turn in range(call.repeats)
            ]
            value = results[0] if call.repeats == 1 else Raw(msgpack.encode(results))
            if len(value) > request.message_bytes:
                raise values.TooLarge
            drew_random = call.watched and randomness.fingerprint() != before
            reply = Returned(request.ticket, value, time.process_time() - started, drew_random)
        except values.TooLarge:
            reply = Failed(request.ticket, Failure("too-large"))
        except MemoryError:
            reply = Failed(request.ticket, Failure("memory"))
        except BaseException as error:
            failure = self._loader.describe(error)
            if isinstance(error, TypeError) and not failure.line:  # before its first line ran
                failure = _misfit(function, call) or failure
            reply = Failed(request.ticket, failure)
        self._send(reply)

    def _arguments(self, call: Call, request: Run, repeat: int) -> list[Any]:
        ask = partial(self._ask, room=request.message_bytes)
        return [arguments.adopt(value, ask, repeat) for value in values.unpack(call.arguments)]

    def _ask(self, function: str, given: Sequence[Any], room: int) -> Any:
        with self._asking:
            self._send(Ask(function, values.pack(given, room)))
            reply = self._receive()
        if isinstance(reply, Failed):
            raise ValueError(reply.failure.text)
        assert isinstance(reply, Returned)
        return values.unpack(reply.value)

    @contextmanager
    def _standing_in(self, request: Run) -> Iterator[None]:
        """Put the grader's function under every name that the student's own has."""
        replaced = []
        for name in request.stand_ins:
            own = self._loader.find(name)
            stand_in = self._stand_in(name, own, request)
            for names in map(vars, self._loader.modules.values()):
                aliases = [alias for alias, value in names.items() if value is own]
                # A function with a syntax error has no name yet.
                for alias in aliases or self._loader.undefined_names(name):
                    replaced.append((names, alias, names.get(alias)))
                    names[alias] = stand_in
        yield
        for names, alias, original in replaced:
            if original is None:
                names.pop(alias, None)
            else:
                names[alias] = original

    def _stand_in(self, name: str, own: Any, request: Run) -> Callable[..., Any]:
        arity, as_lists = request.stand_ins[name]

        def ask(*given: Any, **keywords: Any) -> Any:
            if keywords:  # they carry the student's own parameter names
                given = inspect.signature(own).bind(*given, **keywords).args
            # Further arguments are options of the student's own, such as a number of epochs.
            value = self._ask(name, given[:arity], request.message_bytes)
            return arguments.loosened(arguments.listed(value) if as_lists else value)

        return ask


def _misfit(function: Callable[..., Any], call: Call) -> Failure | None:
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return None
    try:
        signature.bind(*values.unpack(call.arguments))
    except TypeError:
        return Failure("signature", ", ".join(signature.parameters)[:300])
    return None


def main(plots: bool) -> NoReturn:
    """Serve on the standard streams, moved aside so that printing cannot reach them."""
    inbound, outbound = os.dup(0), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    surroundings.prepare()
    if plots:
        surroundings.load_pyplot()
    libraries.hide_the_rest()
    gc.enable()
    Runner(inbound, outbound).serve()
