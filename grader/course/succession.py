"""Starts next year's course from this year's: its settings, but none of its people or dates."""

import shutil

import yaml

from grader.course.folder import SECRET, SETTINGS, Course
from grader.errors import UserError
from grader.files import decode, replace_file
from grader.i18n import _
from grader.yaml_files import YamlFile

_FOLDERS = ("variants", "labs")
_DATED = ("deadline", "deadlines")


def carry_over(earlier: Course, course: Course) -> list[str]:
    """Names what was written."""
    if not (earlier.folder / SETTINGS).exists():
        raise UserError(_("There is no file {file}.").format(file=earlier.folder / SETTINGS))
    folders = [name for name in _FOLDERS if (earlier.folder / name).is_dir()]
    for name in (SETTINGS, SECRET, *folders):
        if (course.folder / name).exists():
            raise UserError(_("{file} is there already.").format(file=course.folder / name))
    course.folder.mkdir(parents=True, exist_ok=True)
    for name in folders:
        shutil.copytree(earlier.folder / name, course.folder / name)
    replace_file(course.folder / SETTINGS, _undated(YamlFile(earlier.folder / SETTINGS)).encode())
    return [SETTINGS, *folders]


def _undated(file: YamlFile) -> str:
    """Last year's deadlines would make everyone late. Only their text is cut, so comments stay."""
    source = decode(file.path.read_bytes()) or ""
    root = yaml.compose(source, yaml.SafeLoader)
    cuts = _entries(root, ("roster",))
    for _key, labs in _entries(root, ("labs",)):
        for _name, lab in _entries(labs):
            cuts += _entries(lab, _DATED)
    for key, value in sorted(cuts, key=lambda cut: -cut[0].start_mark.index):
        blank = {"deadline": "null", "deadlines": "{}", "roster": '""'}[key.value]
        last = value.value[-1][1] if _entries(value) and not value.flow_style else value  # type: ignore[attr-defined]
        source = f"{source[: key.end_mark.index]}: {blank}{source[last.end_mark.index :]}"
    return source


def _entries(
    node: yaml.Node | None, keys: tuple[str, ...] = ()
) -> list[tuple[yaml.Node, yaml.Node]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return [(key, value) for key, value in pairs if not keys or key.value in keys]
