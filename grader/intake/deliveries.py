"""Splits a folder or an LMS download into what each sender handed in."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath

from grader.errors import UserError
from grader.i18n import _
from grader.intake import archives, entries
from grader.intake.entries import MB, Allowance, Entry, Refused
from grader.intake.lms_names import Placed, Sender, in_canvas, in_moodle

MAX_NESTED_ARCHIVES = 3
CLASS_IN_MEMORY = Allowance(files=50_000, bytes=1024 * MB)  # a class in anything but a zip

Files = dict[str, bytes | None]  # None for a link


@dataclass
class Delivery:
    """One sender's files. They are read only when asked for."""

    sender: Sender
    late: bool = False  # Canvas says so
    modified: datetime | None = None  # of the newest file, once they are read
    _places: list[tuple[str, Path | list[Entry]]] = field(default_factory=list)

    def as_sent(self) -> Files:
        """Raises Refused."""
        try:
            admitted = Allowance().admit(self._entries())
            self.modified = max((each.modified for each in admitted if each.modified), default=None)
            return _read({}, (), admitted)
        except OSError as error:
            text = _("{file} cannot be read: {cause}.")
            name = entries.printable(Path(error.filename or self.sender.name).name)
            raise Refused("unreadable", text.format(file=name, cause=error.strerror)) from None

    def _entries(self) -> Iterator[Entry]:
        for name, place in self._places:
            # A lone folder is the submission's root, and so is each of Moodle's.
            root = (name,) if name and len(self._places) > 1 else ()
            for entry in entries.walk(place, ()) if isinstance(place, Path) else place:
                yield entry.renamed((*root, *entry.parts) if entry.parts else (name or "file",))


def unpacked(sent: Files) -> Files:
    """The files, with each archive replaced by a folder of its contents. Raises Refused."""
    files: Files = {}
    allowance = Allowance()
    pending = [(name, content, 1) for name, content in sent.items()]
    for name, content, depth in pending:
        if content is None or not archives.is_archive(name):
            files[_unused(name, files)] = content
        elif depth > MAX_NESTED_ARCHIVES:
            text = _("Archives are nested more than {depth} deep.")
            raise Refused("too-large", text.format(depth=MAX_NESTED_ARCHIVES))
        else:
            # Where an archive is all there is, its name adds nothing.
            folder = () if len(sent) == 1 and depth == 1 else (name,)
            inner = _read({}, folder, archives.of_student(name, content, allowance))
            pending += [(inner_name, data, depth + 1) for inner_name, data in inner.items()]
    return files


def _read(files: Files, folder: tuple[str, ...], admitted: Iterable[Entry]) -> Files:
    for entry in admitted:
        files[_unused("/".join((*folder, *entry.parts)), files)] = entry.read and entry.read()
    return files


def _unused(name: str, files: Files) -> str:
    name = "/".join(map(entries.storable, name.split("/")))
    while name in files:
        path = PurePosixPath(name)
        name = str(path.with_stem(f"{path.stem}_{len(files)}"))
    return name


@contextmanager
def deliveries(
    place: Path,
    ignored: Collection[Path] = (),
    is_group: Callable[[str], bool] = lambda name: False,
) -> Iterator[list[Delivery]]:
    """They can be read for as long as the block lasts. A folder of a group is looked into."""
    if place.is_dir():
        not_students = {path.resolve() for path in ignored}
        paths = [path for path in entries.listing(place.resolve()) if path not in not_students]
        yield _sorted_out(place, {entries.printable(path.name): path for path in paths}, is_group)
    elif archives.is_archive(place.name):
        with place.open("rb") as file:
            try:
                is_zip = place.suffix.lower() == ".zip"
                listed = archives.of_zip(place.name, file) if is_zip else None
                if listed is None:
                    listed = archives.by_libarchive(place.name, place.read_bytes(), CLASS_IN_MEMORY)
            except Refused as refusal:
                raise UserError(refusal.text) from None
            yield _sorted_out(place, _top_level(listed), is_group)
    else:
        yield [one_student(place)]


def one_student(path: Path) -> Delivery:
    path = path.resolve()
    name = entries.printable(path.name)
    return Delivery(Sender("folder", _stem(name, path)), _places=[(name, path)])


def _by_first_name(listed: list[Entry]) -> dict[str, list[Entry]]:
    tops: dict[str, list[Entry]] = {}
    for entry in listed:
        tops.setdefault(entry.parts[0], []).append(entry.renamed(entry.parts[1:]))
    return tops


def _top_level(listed: list[Entry]) -> dict[str, list[Entry]]:
    """A folder around the whole class is looked through."""
    tops = _by_first_name(listed)
    for entry in tops.get("..", []):
        tops[".."] = [entry.renamed(("..", *entry.parts))]
    if len(tops) == 1:
        ((name, inside),) = tops.items()
        if name != ".." and not in_moodle(name) and all(entry.parts for entry in inside):
            return _top_level(inside) if len({entry.parts[0] for entry in inside}) > 1 else tops
    return tops


def _sorted_out(
    place: Path,
    tops: Mapping[str, Path | list[Entry]],
    is_group: Callable[[str], bool],
    group: str = "",
) -> list[Delivery]:
    if not tops and not group:
        raise UserError(_("There are no submissions in {folder}.").format(folder=place))
    # A student may call a file `lab_1_2_final.py`, so only most of a folder can prove Canvas.
    canvas = [name for name, top in tops.items() if _is_file(top) and in_canvas(name)]
    long_ids = partial(re.search, r"\d_\d{3,}_")
    is_canvas = len(canvas) > len(tops) / 2 and (place.is_file() or any(map(long_ids, canvas)))
    found: dict[Sender, Delivery] = {}
    for name, top in tops.items():
        if not group and not _is_file(top) and is_group(name):
            inside = _inside(top)
            found |= {each.sender: each for each in _sorted_out(place, inside, is_group, name)}
            continue
        placed = in_moodle(name) or (in_canvas(name) if is_canvas and _is_file(top) else None)
        placed = placed or Placed(Sender("folder", _stem(name, top), group), name)
        delivery = found.setdefault(placed.sender, Delivery(placed.sender))
        delivery._places.append((placed.file, top))
        delivery.late |= placed.late
    return list(found.values())


def _inside(top: Path | list[Entry]) -> Mapping[str, Path | list[Entry]]:
    if isinstance(top, Path):
        return {entries.printable(path.name): path for path in entries.listing(top)}
    return _by_first_name([entry for entry in top if entry.parts])


def _is_file(top: Path | list[Entry]) -> bool:
    if isinstance(top, Path):
        return top.is_symlink() or not top.is_dir()
    return not top[0].parts


def _stem(name: str, top: Path | list[Entry]) -> str:
    return PurePosixPath(name).stem.removesuffix(".tar") if _is_file(top) else name
