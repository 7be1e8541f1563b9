"""The labs: the packages here, and the folders in the course's `labs`. Each has a `LAB`."""

import copyreg
import importlib
import pkgutil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from grader.errors import UserError
from grader.i18n import _
from grader.names import loose

if TYPE_CHECKING:
    from grader.authoring import Lab

FOLDER = "labs"  # of a course
MAIN_FILE = "tasks.py"  # a folder without it is no lab

# Shared by every thread. Own labs are read when first asked for, so a broken one harms no other.
_course: Path | None = None
_own: dict[Path, "Lab"] = {}


def use_course(folder: Path | None) -> None:
    """Find this course's own labs from now on, as their files are now."""
    global _course, _own
    _course, _own = folder and folder.resolve(), {}


def built_in() -> list[str]:
    return [each.name.replace("_", "-") for each in pkgutil.iter_modules(__path__) if each.ispkg]


def names() -> list[str]:
    return list(dict.fromkeys([*built_in(), *(folder.name for folder in _own_folders())]))


def is_same_name(one: str, other: str) -> bool:
    return loose(one.replace("-", "")) == loose(other.replace("-", ""))


def find(name: str) -> "Lab":
    packages = [known for known in built_in() if is_same_name(known, name)]
    folders = [folder for folder in _own_folders() if is_same_name(folder.name, name)]
    if len(packages) + len(folders) > 1:
        from grader.faults import LabError

        text = _("{folder}: there is a lab “{name}” already. Give this folder another name.")
        raise LabError(text.format(folder=folders[-1], name=[*packages, folders[0].name][0]))
    if packages:
        lab: Lab = importlib.import_module(f"{__name__}.{packages[0].replace('-', '_')}").LAB
    elif folders:
        from grader.labs import own

        lab = _own.get(folders[0]) or _own.setdefault(folders[0], own.load(folders[0]))
    else:
        text = _("There is no lab “{name}”. The labs are: {names}.")
        raise UserError(text.format(name=name, names=", ".join(names())))
    copyreg.pickle(type(lab), _by_name)
    return lab


def course_files(folder: Path, lab: "Lab") -> dict[str, bytes]:
    """What another machine needs of the course to rebuild the lab and its variants, by path."""
    from grader.labs.variants import Variants

    files = {f"{FOLDER}/{lab.name}/{name}": content for name, content in lab.own_files.items()}
    for path in Variants(lab, folder).course_paths:
        files[path.as_posix()] = (folder / path).read_bytes()
    return files


def _own_folders() -> list[Path]:
    found = _course.glob(f"{FOLDER}/[!.]*/{MAIN_FILE}") if _course else ()
    return sorted(file.parent for file in found)


def _by_name(lab: "Lab") -> tuple[Any, ...]:
    """A lab holds modules, so another process finds it again instead of getting a copy."""
    return _find_in, (lab.folder.parent.parent if lab.folder else _course, lab.name)


def _find_in(course: Path | None, name: str) -> "Lab":
    if course != _course:
        use_course(course)
    return find(name)
