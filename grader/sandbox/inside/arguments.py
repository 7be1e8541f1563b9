"""Plain data as Python code expects to be given it."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from grader.names import spellings
from grader.sandbox.values import Callback, InTurn

Asker = Callable[[str, Sequence[Any]], Any]


class LooseDict(dict[str, Any]):
    """Its keys match whatever their letter case and underscores."""

    def _spelt(self, key: Any) -> Any:
        if super().__contains__(key) or not isinstance(key, str):
            return key
        return next(iter(spellings(key, self)), key)

    def __missing__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        return self[self._spelt(key)]

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._spelt(key))

    def __setitem__(self, key: str, value: Any) -> None:
        super().__setitem__(self._spelt(key), value)

    def get(self, key: str, default: Any = None) -> Any:
        return super().get(self._spelt(key), default)

    def copy(self) -> "LooseDict":
        return LooseDict(self)


def loosened(value: Any) -> Any:
    if type(value) is dict:
        return LooseDict({key: loosened(item) for key, item in value.items()})
    if type(value) is list and value and type(value[0]) is dict:
        return [loosened(item) for item in value]
    return value


def listed(value: Any) -> Any:
    if isinstance(value, list):
        return [listed(item) for item in value]
    if isinstance(value, dict):
        return {key: listed(item) for key, item in value.items()}
    return value.tolist() if isinstance(value, np.ndarray) else value


class _Proxy:
    def __init__(self, callback: Callback, ask: Asker) -> None:
        self.callback, self._ask = callback, ask
        self.__name__ = callback.name
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        self.__signature__ = inspect.Signature(
            [inspect.Parameter(name, kind) for name in callback.parameters]
        )

    def __call__(self, *given: Any, **keywords: Any) -> Any:
        callback = self.callback
        if callback.applies or keywords or len(given) != len(callback.parameters):
            named = self.__signature__.bind(*given, **keywords).arguments
            if callback.applies:
                function, items = callback.applies
                named[items] = list(named[items])  # an iterator can be read only once
                named[function] = _applied(named[function], named[items])
            given = tuple(named.values())
        return self._ask(callback.name, given)


def _applied(function: Any, items: list[Any]) -> Any:
    """The grader applies its own function itself, which saves a round trip for each item."""
    return function.callback if isinstance(function, _Proxy) else list(map(function, items))


def adopt(value: Any, ask: Asker, repeat: int = 0) -> Any:
    if isinstance(value, InTurn):
        return value.items[repeat % len(value.items)]
    return _Proxy(value, ask) if isinstance(value, Callback) else loosened(value)
