"""Tells when the code that decides a lab's marks has changed."""

import hashlib
from pathlib import Path

import reference
from grader.labs.authoring import Lab


def code_digest(lab: Lab) -> str:
    """The version alone would miss a change to a checkout."""
    package, hashed = Path(__file__).parent.parent, hashlib.sha256()
    own = package / "labs" / lab.name.replace("-", "_")
    folders = [
        own,
        *map(Path, reference.__path__),
        *(package / n for n in ("core", "judges", "sandbox", "intake")),
    ]
    for file in [
        *sorted(package.glob("labs/*.py")),
        *(f for each in folders for f in sorted(each.rglob("*.py"))),
    ]:
        hashed.update(file.read_bytes())
    return hashed.hexdigest()
