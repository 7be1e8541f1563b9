"""Starts next year's course from this year's: its settings, but none of its people or dates."""

import shutil

import yaml

from grader.course.folder import SECRET, SETTINGS, Course
from grader.errors import UserError
from grader.files import replace_file
from grader.i18n import _
from grader.yaml_files import YamlFile

_FOLDERS = ("variants", "labs")


def carry_over(earlier: Course, course: Course) -> list[str]:
    """Names what was written."""
    if not (earlier.folder / SETTINGS).exists():
        raise UserError(_("There is no file {file}.").format(file=earlier.folder / SETTINGS))
    folders = [name for name in _FOLDERS if (earlier.folder / name).is_dir()]
    for name in (SETTINGS, SECRET, *folders):
        if (course.folder / name).exists():
            raise UserError(_("{file} is there already.").format(file=course.folder / name))
    settings = YamlFile(earlier.folder / SETTINGS).data
    settings.pop("roster", None)
    for lab in filter(None, (settings.get("labs") or {}).values()):
        # Last year's deadlines would make everyone late.
        lab |= {"deadline": None, "deadlines": {}}
    course.folder.mkdir(parents=True, exist_ok=True)
    for name in folders:
        shutil.copytree(earlier.folder / name, course.folder / name)
    text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
    replace_file(course.folder / SETTINGS, text.encode())
    return [SETTINGS, *folders]
