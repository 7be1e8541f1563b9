"""Names of people: when two are the same, and how to tell namesakes apart."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations, permutations

from grader.course.records import Student
from grader.course.settings import groups_in
from grader.errors import UserError
from grader.i18n import _
from grader.intake.columns import bare

Words = tuple[str, ...]

_APOSTROPHES = re.compile("['`\"´‘’ʼʹ′]")
# Typed on the wrong keyboard layout, these look the same.
_LOOKALIKES = str.maketrans("ёіїаеорсух", "eiïaeopcyx")
_PLACES = str.maketrans(
    {"ґ": "г\uffff", "ё": "е\ufffe", "є": "е\uffff", "і": "и\ufffe", "ї": "и\uffff"}
)
_MOST_WORDS = 8


@lru_cache(4096)
def words(name: str) -> Words:
    """What stays of a name whatever its word order, letter case, apostrophes and Unicode form."""
    folded = unicodedata.normalize("NFKC", _APOSTROPHES.sub("", name)).casefold()
    return tuple(sorted(re.findall(r"[^\W_]+", folded.translate(_LOOKALIKES))))


def alphabetically(name: str) -> tuple[str, str]:
    """By code points, the Ukrainian ґ, є, і, ї and the Russian ё would come after я."""
    return name.casefold().translate(_PLACES), name


def abbreviates(short: str, name: str) -> bool:
    """As `Коваль І. П.` does `Коваль Іван Петрович`, and also `Коваль Іван`."""
    whole = Counter(word for word in words(short) if len(word) > 1)
    initials = Counter(word for word in words(short) if len(word) == 1)
    rest = Counter(word[0] for word in (Counter(words(name)) - whole).elements())
    fits = whole <= Counter(words(name)) and (initials <= rest or rest <= initials)
    return bool(whole and initials and rest) and fits


def _shorter(name: Words) -> Iterator[Words]:
    """The name with words left out, such as a patronymic, down to two."""
    for count in range(2, len(name) if len(name) <= _MOST_WORDS else 0):
        yield from combinations(name, count)


class NameIndex:
    def __init__(self, students: Iterable[Student]) -> None:
        self._students = list(students)
        self._whole: dict[Words, list[Student]] = defaultdict(list)
        self._part: dict[Words, list[Student]] = defaultdict(list)
        for student in self._students:
            self._whole[words(student.name)].append(student)
            for part in _shorter(words(student.name)):
                self._part[part].append(student)

    def exactly(self, name: str) -> list[Student]:
        return self._whole.get(words(name), []) if words(name) else []

    def fitting(self, name: str) -> list[Student]:
        """Everyone whose name is this one, or has it inside, or else stands inside it."""
        found = self.exactly(name) + self._part.get(words(name), [])
        found = found or [s for part in _shorter(words(name)) for s in self._whole.get(part, [])]
        return list({student.id: student for student in found}.values())

    def run_together(self, name: str) -> list[Student]:
        """As Canvas writes a name: `doejane`."""
        return list(self._joined.get("".join(words(name)), {}).values())

    @cached_property
    def _joined(self) -> dict[str, dict[int, Student]]:
        joined: dict[str, dict[int, Student]] = defaultdict(dict)
        for student in self._students:
            name = words(student.name)
            for part in [name, *_shorter(name)] if len(name) <= 5 else []:
                for order in permutations(part):
                    joined["".join(order)][student.id] = student
        return joined


def labels(students: Sequence[Student]) -> dict[int, str]:
    """A name for each student that no other has: namesakes get their group, e-mail or number."""
    namesakes: dict[str, list[Student]] = defaultdict(list)
    for student in students:
        namesakes[student.name].append(student)
    named = {}
    for name, alike in namesakes.items():
        choices = [[s.group, s.email, s.own_id, s.canvas_id, f"#{s.id}"] for s in alike]
        details = next(
            c for c in zip(*choices, strict=True) if all(c) and max(Counter(c).values()) == 1
        )
        for student, detail in zip(alike, details, strict=True):
            named[student.id] = f"{name} ({detail})" if len(alike) > 1 else name
    return named


def find(students: Sequence[Student], typed: str) -> Student:
    """The one student whom the instructor means, by a name, a part of one, or an e-mail."""
    named, wanted = labels(students), Counter(words(typed))
    tests: tuple[Callable[[Student], bool], ...] = (
        lambda s: named[s.id] == typed,
        lambda s: typed.lower() in (s.email, s.login, f"#{s.id}"),
        lambda s: bool(wanted) and wanted <= Counter(words(named[s.id])),
    )
    for fits in tests:
        found = [student for student in students if typed and fits(student)]
        if len(found) == 1:
            return found[0]
        if found:
            text = _("“{name}” could be any of: {names}.")
            raise UserError(
                text.format(name=typed, names="; ".join(named[s.id] for s in found[:10]))
            )
    raise UserError(_("There is no student “{name}” in this course.").format(name=typed))


def in_group(students: Sequence[Student], group: str) -> list[Student]:
    """With no name of a group, all of them."""
    found = [each for each in students if not group or bare(group) in groups_in(each.group)]
    if group and not found:
        known = ", ".join(sorted({each.group for each in students} - {""})) or "—"
        text = _("There is no group “{group}”. The groups are: {groups}.")
        raise UserError(text.format(group=group, groups=known))
    return found
