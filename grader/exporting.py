"""Gathers the marks that each export needs, and says what it had to leave out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader import labs
from grader.authoring import Lab
from grader.core.results import Result
from grader.course import decisions, importing, matching, parts
from grader.course.ledger import Account, Ledger
from grader.course.people import alphabetically
from grader.course.settings import Settings
from grader.course.store import Store
from grader.errors import UserError
from grader.exports import canvas, moodle
from grader.exports.gradebook import parts_csv
from grader.i18n import _, ngettext
from grader.intake.columns import bare
from grader.intake.lms_names import Sender
from grader.intake.worksheet import Worksheet
from grader.reports import pages

FORMATS = ("moodle", "canvas", "xlsx", "parts")


@dataclass
class Export:
    files: dict[str, bytes] = field(default_factory=dict)
    marks: int = 0
    left_out: list[tuple[str, str]] = field(default_factory=list)  # who, and why
    replaced: list[tuple[str, str]] = field(default_factory=list)  # whose grade in the LMS, and how
    advice: str = ""

    def count(self, result: Result, has_row: bool, no_row: str) -> None:
        if result.score is not None and has_row:
            self.marks += 1
        elif result.score is not None:
            self.left_out.append((result.student, no_row))
        elif result.status == "graded":
            text = _("Not entered yet: {parts}.").format(parts=", ".join(result.awaited))
            self.left_out.append((result.student, text))
        elif result.status != "missing":
            self.left_out.append((result.student, " ".join(flag.text for flag in result.flags)))

    def told(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """Sentences, each with the people that it is about."""
        if self.marks or self.left_out or not self.advice:
            text = ngettext("{count} mark is exported.", "{count} marks are exported.", self.marks)
            yield text.format(count=self.marks), []
        if count := len(self.left_out):
            text = ngettext("{count} is left blank:", "{count} are left blank:", count)
            yield text.format(count=count), self.left_out
        if count := len(self.replaced):
            text = ngettext(
                "{count} grade in Moodle will change:",
                "{count} grades in Moodle will change:",
                count,
            )
            yield text.format(count=count), self.replaced
        if self.advice:
            yield self.advice, []


def make(
    store: Store,
    settings: Settings,
    lab: Lab | None,
    kind: str,
    worksheet: Path | None = None,
    column: str = "",
    group: str = "",
) -> Export:
    if lab and kind == "parts":
        return to_fill_in(Ledger(store, settings, lab), group)
    graded = [each for each in labs.names() if each in store.labs()]
    if not graded or (lab and lab.name not in graded):
        raise UserError(_("There are no marks yet. Run `grade` first."))
    if kind == "xlsx" or not lab:
        return as_workbook([Ledger(store, settings, labs.find(each)) for each in graded])
    if kind == "canvas":
        return for_canvas(Ledger(store, settings, lab), worksheet, column)
    with store.transaction():
        sheet = importing.match(store, lab, Worksheet.read(worksheet) if worksheet else None)
    return for_moodle(Ledger(store, settings, lab), sheet)


def for_moodle(ledger: Ledger, worksheet: Worksheet | None) -> Export:
    lab = ledger.lab
    if worksheet is None:
        raise UserError(_("This needs the grading worksheet from Moodle (--worksheet)."))
    known = matching.participants(ledger.store, lab.name)
    rows: dict[int | None, list[Sender]] = {}
    for row in worksheet.participants.values():
        rows.setdefault(known.get(matching.row_key(row)), []).append(
            Sender("moodle", row.name, row.number)
        )
    export, marks = Export(), {}

    def reports() -> Iterator[tuple[Sender, bytes]]:
        sent = set()
        for account in ledger.accounts:
            mark = ledger.mark(account)
            own = rows.get(account.student.id, []) if account.student else []
            export.count(mark.result, bool(own), _("The worksheet has no row for them."))
            marks.update(dict.fromkeys((sender.number for sender in own), mark.result))
            if mark.result.code_score is None or not mark.attempt:
                continue
            sender = ledger.sources[mark.attempt.source].sender
            # From Moodle 4.1 on, a team's feedback goes under the team's own name and number.
            as_team = (
                sender.number
                and not matching.participant_of(sender, worksheet)
                and matching.rows_of(sender, worksheet)
            )
            for receiver in [sender] if as_team else own:
                if receiver not in sent:
                    sent.add(receiver)
                    result = _for_team(mark.result, receiver) if as_team else mark.result
                    yield receiver, pages.report(_(lab.title), result, self_check=False)

    export.files[f"{lab.name}-feedback.zip"] = moodle.feedback_zip(reports())
    export.files[f"{lab.name}-worksheet.csv"], export.replaced = moodle.worksheet_csv(
        worksheet, marks
    )
    export.advice = _(
        "When you upload the worksheet, tick “Allow updating records that have been modified more "
        "recently in Moodle”, or Moodle may skip students who already have a grade."
    )
    return export


def _for_team(result: Result, team: Sender) -> Result:
    """The whole team reads it, so it says nothing of one member's lateness or override."""
    return Result(
        team.name, "graded", result.max_score, result.variant, [], result.tasks, result.notes
    )


def for_canvas(ledger: Ledger, gradebook: Path | None, column: str) -> Export:
    lab, export = ledger.lab, Export()
    column = column or ledger.settings.of(lab.name).canvas_column
    results = [(_canvas_id(account), ledger.mark(account).result) for account in ledger.accounts]
    marks = {number: result for number, result in results if number}
    if gradebook:
        content, listed = canvas.filled_in(gradebook, column, [lab.name, _(lab.title)], marks)
    else:
        content, listed = (
            canvas.new_column(column or _(lab.title), marks, ledger.max_score),
            set(marks),
        )
        export.advice = _(
            "Canvas makes a new assignment of a column that it does not know, and sets Points "
            "Possible as in the file. To fill in an existing one, give Canvas's export with "
            "--worksheet."
        )
    export.files[f"{lab.name}-canvas.csv"] = content
    for number, result in results:
        export.count(
            result,
            bool(number) and number in listed,
            _("Their Canvas ID is not known or not listed."),
        )
    return export


def _canvas_id(account: Account) -> str:
    return account.student.canvas_id if account.student else ""


def to_fill_in(ledger: Ledger, group: str = "") -> Export:
    """The sheet for a lab's manual parts."""
    parts.require(ledger)
    accounts = decisions.in_group(ledger, group)
    most = {name: part.most for name, part in ledger.terms.parts.items()}
    content = parts_csv(most, [ledger.mark(each).result for each in accounts])
    name = "-".join(filter(None, [ledger.lab.name, "parts", bare(group)]))
    text = _("Fill it in, and enter it (`labgrade enter {lab} --sheet FILE`).")
    return Export({f"{name}.csv": content}, advice=text.format(lab=ledger.lab.name))


def as_workbook(ledgers: Sequence[Ledger]) -> Export:
    from grader.exports.workbook import Line, workbook  # openpyxl is slow to load

    export, lines = Export(), dict[int, Line]()
    marks: dict[int, dict[str, Result]] = {}
    for ledger in ledgers:
        for account in ledger.accounts:
            result = ledger.mark(account).result
            export.count(result, True, "")
            if student := account.student:
                own = marks.setdefault(student.id, {})
                own[ledger.lab.name] = _without_details(result)
                lines[student.id] = Line(account.label, student.group, student.variant, own)
    labs = {ledger.lab.name: ledger.max_score for ledger in ledgers}
    ordered = sorted(lines.values(), key=lambda line: alphabetically(line.student))
    export.files["gradebook.xlsx"] = workbook(labs, ordered, bool(ledgers[0].settings.scale))
    return export


def _without_details(result: Result) -> Result:
    return Result(
        "",
        result.status,
        result.max_score,
        result.variant,
        adjusted=result.score,
        grade=result.grade,
        parts=result.parts,
    )
