"""Names of functions and dict keys match whatever their letter case and underscores."""

from collections.abc import Iterable


def loose(name: str) -> str:
    return name.replace("_", "").casefold()


def spellings(name: str, among: Iterable[object]) -> list[str]:
    """The ways `name` is spelt in `among`, the exact one first."""
    wanted = loose(name)
    found = [other for other in among if isinstance(other, str) and loose(other) == wanted]
    return sorted(found, key=lambda other: other != name)
