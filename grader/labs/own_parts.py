"""Calls an own lab's `key` and `data`, and refuses what no page could be made of."""

from collections.abc import Callable, Iterator
from typing import Any

from grader.authoring import is_list_of
from grader.core.figures import Figure, Table
from grader.core.keys import Key, Section
from grader.errors import UserError
from grader.faults import LabError, NotTheVariant, locating
from grader.i18n import _


def key(write: Callable[[Any], Key], variant: Any) -> Key:
    sample = 'Key({…}, "…", [Section("…", ["…"], [Table("…", ["…"], [[…]])])])'
    made: Key = _checked("key", lambda: write(variant), write, _is_key, sample)
    return made


def data(write: Callable[[Any], Any], variant: Any) -> list[Any]:
    def listed() -> Any:
        made = write(variant)
        return list(made) if isinstance(made, list | tuple | Iterator) else [made]

    return list(_checked("data", listed, write, _is_data, '["…", Table("…", ["…"], [[…]])]'))


def _checked(
    name: str,
    make: Callable[[], Any],
    written: Callable[..., Any],
    is_sound: Callable[[Any], bool],
    sample: str,
) -> Any:
    try:
        with locating(written):
            if not is_sound(made := make()):
                raise UserError(_("it must return `{sample}`").format(sample=sample))
            return made
    except LabError as error:
        text = _("The lab's `{name}` failed: {cause}")
        raise NotTheVariant(text.format(name=name, cause=error)) from None


def _is_data(items: Any) -> bool:
    return is_list_of(items, str | Table | Figure) and all(
        is_list_of(each.header, object) and is_list_of(each.rows, list | tuple)
        for each in items
        if isinstance(each, Table)
    )


def _is_key(made: Any) -> bool:
    return (
        isinstance(made, Key)
        and isinstance(made.answers, dict)
        and isinstance(made.summary, str)
        and is_list_of(made.sections, Section)
        and all(
            is_list_of(each.paragraphs, str)
            and is_list_of(each.tables, Table)
            and _is_data(each.tables)
            for each in made.sections
        )
    )
