"""The translations. `python -m grader.catalogues` updates the .po files and compiles them."""

import io
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

from grader import labs
from grader.files import data_folder
from grader.i18n import CATALOGUES, LANGUAGES

TRANSLATED = [language for language in LANGUAGES if language != "en"]
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def po_file(language: str) -> Path:
    return CATALOGUES / language / "LC_MESSAGES" / "labgrade.po"


def in_files(files: Iterable[Path]) -> Iterator[Message]:
    for file in files:
        method = "python" if file.suffix == ".py" else "jinja2.ext:babel_extract"
        options = {"silent": "false"}
        for _line, text, _comments, _context in extract.extract_from_file(
            method, file, _KEYWORDS, options=options
        ):
            place = "/".join(file.parts[-2:])
            yield Message(text, locations=[(place, None)])  # type: ignore[list-item]


def template() -> Catalog:
    """Every message of the code and the templates, and the docstrings of the labs' tasks."""
    catalogue = Catalog()
    code = sorted(Path(__file__).parent.rglob("*.py"))
    for message in in_files([*code, *sorted(data_folder("templates").rglob("*.html"))]):
        catalogue.add(message.id, locations=message.locations)
    for lab in map(labs.find, labs.built_in()):
        for task in lab.tasks:
            for text in [task.description, *(check.title for check in task.checks)]:
                catalogue.add(text, locations=[(f"{lab.name.replace('-', '_')}/tasks.py", None)])  # type: ignore[list-item]
    for message in catalogue:
        message.flags.clear()  # Babel takes a percentage for a format
    return catalogue


def read(language: str) -> Catalog:
    with po_file(language).open("rb") as file:
        return pofile.read_po(file, locale=language)


def compiled(language: str, only: Collection[object] | None = None) -> bytes:
    catalogue = read(language)
    for message in list(catalogue):
        if message.id and only is not None and message.id not in only:
            catalogue.delete(message.id)
    packed = io.BytesIO()
    mofile.write_mo(packed, catalogue)
    return packed.getvalue()


def write(language: str, catalogue: Catalog) -> None:
    with po_file(language).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    po_file(language).with_suffix(".mo").write_bytes(compiled(language))


if __name__ == "__main__":
    messages = template()
    for each in TRANSLATED:
        updated = read(each)
        updated.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(each, updated)
        missing = sum(not message.string for message in updated)
        print(f"{each}: {missing} of {len(updated)} to translate")
