"""Writes a lab's answer keys and their index."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from grader import parallel
from grader.authoring import Lab
from grader.core.keys import Key
from grader.exports.gradebook import FORMAT, pretty_json
from grader.files import replace_file
from grader.i18n import _
from grader.labs import defaults
from grader.labs.variants import Variants, solving
from grader.reports import pages


@dataclass
class KeyWriter:
    lab: Lab
    variants: Variants
    out: Path
    skip: frozenset[str] = frozenset()

    def run(self, numbers: Sequence[int], progress: Callable[[], object]) -> None:
        self.out.mkdir(parents=True, exist_ok=True)
        for _done in parallel.spread(self._write, numbers, parallel.cores()):
            progress()
        replace_file(self.out / "index.html", pages.key_index(_(self.lab.title), self._written()))

    def _write(self, number: int) -> None:
        lab, variant = self.lab, self.variants[number]
        with solving(number):
            key = defaults.key(lab, variant)
        answers = {name: v for name, v in key.answers.items() if f"answers.{name}" not in self.skip}
        key = Key(
            answers, key.summary, [each for each in key.sections if each.task not in self.skip]
        )
        header = {"format": FORMAT, "lab": lab.name, "variant": number, "summary": key.summary}
        stem = self.out / f"variant-{number:02}"
        document = pretty_json(header | defaults.plain({"data": variant, "answers": key.answers}))
        replace_file(stem.with_suffix(".json"), document)
        page = pages.key_page(_(lab.title), number, key, lab.questions)
        replace_file(stem.with_suffix(".html"), page)

    def _written(self) -> list[tuple[int, str, str]]:
        """The lab's keys in the folder, so that writing one more does not unlist the others."""
        entries = []
        for path in self.out.glob("variant-*.json"):
            try:
                header = msgspec.json.decode(path.read_bytes(), type=_Header)
            except msgspec.DecodeError:
                continue
            if header.lab == self.lab.name:
                entries.append((header.variant, path.stem, header.summary))
        return sorted(entries)


class _Header(msgspec.Struct):
    lab: str
    variant: int
    summary: str
