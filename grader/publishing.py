"""Writes a lab's results folder: a report each, the class page and the gradebook."""

import io
import re
import zipfile
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

import msgspec
from msgspec.structs import replace

from grader import __version__, i18n
from grader.core.results import Flag, Result
from grader.course.ledger import Account, Ledger, Mark
from grader.course.records import Attempt
from grader.course.store import Store, digest
from grader.exports import gradebook
from grader.files import data_folder, replace_file
from grader.i18n import _
from grader.intake.archives import SUFFIXES as ARCHIVES
from grader.intake.submissions import DOCUMENTS
from grader.reports import pages
from grader.sandbox.proof import Proof

_UNSAFE_IN_NAMES = re.compile(
    r'[<>:"/\\|?*%#]|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.IGNORECASE
)
_LONGEST_NAME = 200  # bytes
_MOST_FILES = 10
_STAMP = b"<!-- labgrade "

Move = tuple[str, float | None, float | None]  # whose mark, from what, to what


@dataclass
class Publisher:
    ledger: Ledger
    out: Path
    reports: bool = True
    _results: dict[Account, Result] = field(default_factory=dict)

    def add(self, account: Account) -> None:
        mark = self.ledger.mark(account)
        result = mark.result
        try:
            result = replace(result, files=self._attach(mark))
            if result.status != "missing":
                result = replace(result, report=self._report(account, result))
        except Exception as error:
            text = _("The mark stands, but the report could not be written: {cause}.")
            flag = Flag("no-report", text.format(cause=error))
            result = replace(result, flags=[*result.flags, flag])
        self._results[account] = result.in_brief()

    def finish(self) -> list[Result]:
        ledger, lab = self.ledger, self.ledger.lab
        self.out.mkdir(parents=True, exist_ok=True)
        for account in ledger.accounts:
            if account not in self._results:
                self.add(account)
        results = [self._results[account] for account in ledger.accounts]
        self._remove_old_reports({result.report for result in results})
        proof, tasks = ledger.store.note(f"{lab.name} sandbox", Proof), list(ledger.points)
        page = pages.class_page(
            _(lab.title),
            tasks,
            results,
            not proof or proof.confined,
            lab.name,
            compared=(self.out / "similarity.html").exists(),
        )
        replace_file(self.out / "index.html", page)
        replace_file(self.out / "results.json", gradebook.results_json(lab.name, results, proof))
        # Last, since Windows refuses while the old one is open in Excel.
        replace_file(self.out / "gradebook.csv", gradebook.gradebook_csv(tasks, results))
        return results

    def moves(self) -> list[Move]:
        """Since this was last asked."""
        store, note = self.ledger.store, f"{self.ledger.lab.name} marks"
        before = store.note(note, dict[int, float | None]) or {}
        marked = {
            account.student.id: self._results[account]
            for account in self.ledger.accounts
            if account.student
        }
        store.keep_note(note, {number: result.score for number, result in marked.items()})
        return [
            (result.student, before[number], result.score)
            for number, result in marked.items()
            if before.get(number, result.score) != result.score
        ]

    @cached_property
    def _names(self) -> dict[Account, str]:
        """Names that stay valid and apart on Windows too, where letter case does not count."""
        names: dict[str, str] = {}
        for account in self.ledger.accounts:
            stem = name = _safe(account.label)
            copy = 1
            while name.casefold() in names:
                name = f"{stem}-{(copy := copy + 1)}"
            names[name.casefold()] = f"reports/{name}.html"
        return dict(zip(self.ledger.accounts, names.values(), strict=True))

    @cached_property
    def _appearance(self) -> bytes:
        sources = [*data_folder("templates").iterdir(), *Path(pages.__file__).parent.glob("*.py")]
        contents = [file.read_bytes() for file in sorted(sources) if file.is_file()]
        return digest(msgspec.msgpack.encode([contents, __version__, i18n.language()])).encode()

    def _report(self, account: Account, result: Result) -> str | None:
        """A report ends with a digest of what it shows, so one that still holds is left alone."""
        name = self._names[account]
        stamp = b"%s%s -->\n" % (
            _STAMP,
            digest(self._appearance + msgspec.msgpack.encode(result)).encode(),
        )
        path = self.out / name
        if _ending(path) == stamp:
            return name
        if not self.reports:
            return None
        path.parent.mkdir(parents=True, exist_ok=True)
        page = pages.report(_(self.ledger.lab.title), result, self_check=False)
        replace_file(path, page + b"\n" + stamp)
        return name

    def _remove_old_reports(self, current: set[str | None]) -> None:
        """They would show an old mark. They can be written again from the store."""
        for path in self.out.glob("reports/*.html"):
            if f"reports/{path.name}" not in current and _ending(path).startswith(_STAMP):
                path.unlink()

    def _attach(self, mark: Mark) -> list[str]:
        """Written reports; and where there is no mark, whatever the instructor has to look at."""
        links: list[str] = []
        for name, key in mark.attempt.files.items() if mark.attempt else []:
            inert = name.lower().endswith((*DOCUMENTS, *ARCHIVES))
            if key and (inert or mark.result.code_score is None) and len(links) < _MOST_FILES:
                # Anything else gets a harmless ending: a click must not run a student's file.
                file = PurePosixPath(name)
                ending = _safe(file.suffix)[:20] + ("" if inert else ".txt")
                link = f"files/{key[:16]}/{_safe(file.stem)}{ending}"
                if not (self.out / link).exists():
                    (self.out / link).parent.mkdir(parents=True, exist_ok=True)
                    replace_file(self.out / link, self.ledger.store.file(key))
                links.append(link)
        return links


def zipped(store: Store, attempt: Attempt) -> bytes:
    """An attempt's files, in a form that a click does not run."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, key in attempt.files.items():
            if key:
                archive.writestr(name, store.file(key))
    return packed.getvalue()


def _safe(name: str) -> str:
    return _UNSAFE_IN_NAMES.sub("_", name).encode()[:_LONGEST_NAME].decode(errors="ignore")


def _ending(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(-(len(_STAMP) + 64 + len(b" -->\n")), 2)
            return file.read()
    except OSError:
        return b""
