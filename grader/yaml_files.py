"""YAML as people write it, with errors that name the file, the place and the cause."""

import re
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import yaml

from grader.errors import UserError
from grader.files import decode
from grader.i18n import _

MAX_BYTES = 4 * 2**20
MAX_DEPTH = 20

T = TypeVar("T")


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        """PyYAML would keep the last of two equal keys without a word."""
        seen = set()
        for key_node, _value in node.value:
            if key_node.tag.endswith(":merge"):
                raise yaml.MarkedYAMLError(
                    problem=_("merging with << is not supported"), problem_mark=key_node.start_mark
                )
            if isinstance(key := self.construct_object(key_node), Hashable):
                if key in seen:
                    problem = _("the key {key} is given twice").format(key=key)
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key_node.start_mark)
                seen.add(key)
        return super().construct_mapping(node, deep)


def _decimal(loader: _Loader, node: yaml.ScalarNode) -> int | str:
    return int(node.value) if re.fullmatch(r"[-+]?\d{1,30}", node.value) else str(node.value)


# By YAML 1.1, 1e-6, -.5 and 08 are text, 010 is eight, and 1:30 is ninety.
_Loader.add_implicit_resolver("tag:yaml.org,2002:int", re.compile(r"[-+]?\d+$"), None)
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$"), None
)
_Loader.add_constructor("tag:yaml.org,2002:int", _decimal)
# Dates are read where they are used, in any spelling, and with the place of an error.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_yaml_str)


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        if path.stat().st_size > MAX_BYTES:
            text = _("{file} is larger than {limit} MB.")
            raise UserError(text.format(file=path, limit=MAX_BYTES >> 20))
        source = decode(path.read_bytes())
        if source is None:
            raise UserError(_("{file} is not a text file.").format(file=path))
        try:
            _limit_nesting(source)
            loader = _Loader(source)
            self._root = loader.get_single_node()
            self.data: Any = loader.construct_document(self._root) if self._root else {}
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error, source) from None
        except (yaml.YAMLError, ValueError) as error:
            raise UserError(f"{path}: {error}") from None

    def convert(self, schema: type[T], *keys: Any) -> T:
        """The value under `keys`, checked against a msgspec type."""
        value = self.data
        for key in keys:
            value = value[key]
        try:
            return msgspec.convert(value, schema, strict=False)
        except msgspec.ValidationError as error:
            cause, _separator, place = str(error).partition(" - at `")
            inner = [name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)]", place)]
            inner += re.findall(r"unknown field `(.*)`", cause)
            raise self.error([*keys, *inner], cause) from None

    def error(self, keys: Sequence[Any], cause: str) -> UserError:
        node = self._root
        for key in keys:
            if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                node = node.value[key]
            elif isinstance(node, yaml.MappingNode):
                spelt = str(key).lstrip("0")
                node = next((v for k, v in node.value if str(k.value).lstrip("0") == spelt), node)
        place = " → ".join(map(str, keys))
        return self._error_at(node and node.start_mark, f"{place}: {cause}" if place else cause)

    def _syntax_error(self, error: yaml.MarkedYAMLError, source: str) -> UserError:
        cause, mark = str(error.problem), error.problem_mark
        if mark and source.split("\n")[mark.line :][:1] and "\t" in source.split("\n")[mark.line]:
            cause += "; " + _("indent with spaces, not tabs")
        elif error.context and error.context_mark:
            start = _("{context} that starts on line {line}")
            cause += f" ({start.format(context=error.context, line=error.context_mark.line + 1)})"
        return self._error_at(mark, cause)

    def _error_at(self, mark: Any, cause: str) -> UserError:
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        text = _("{file}, line {line}, column {column}: {cause}")
        return UserError(text.format(file=self.path, line=line, column=column, cause=cause))


def _limit_nesting(source: str) -> None:
    """Done on the stream of events, since building a deep document would overflow the stack."""
    depth = 0
    for event in yaml.parse(source, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            problem = _("nested more than {limit} levels deep").format(limit=MAX_DEPTH)
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=cast(Any, event.start_mark))
