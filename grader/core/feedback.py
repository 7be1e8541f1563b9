"""Turns an attempt into what its author is told. Nothing hidden gets past it, but by `reveal`."""

from msgspec.structs import replace

from grader.core import failures
from grader.core.attempt import Attempt, Trial
from grader.core.cases import Check, Hint, Task
from grader.core.language import Language
from grader.core.results import CheckResult, Example, Excerpt, Flag, Note, Revealed, TaskResult
from grader.core.submission import Contents, Submission
from grader.i18n import _
from grader.sandbox import values
from grader.sandbox.program import Program

MAX_WORKED_BYTES = 2048


def describe(
    attempt: Attempt,
    mistakes: list[Hint],
    shown: Trial | None,
    submission: Submission,
    contents: Contents,
    language: Language,
) -> TaskResult:
    task = attempt.task
    checks = [_check_result(attempt, check) for check in task.checks]
    score = round(sum(check.score for check in checks), 2)
    finding, advice = _finding(task, shown, language) if shown else ("", "")
    return TaskResult(
        task.name,
        language.signature(task),
        score,
        task.points,
        checks,
        list(map(language.hint, mistakes)),
        finding,
        _credit(attempt),
        " ".join(_(hint.advice) for hint in mistakes) or advice,
        _example(task, shown, language) if shown else None,
        _excerpt(task, shown, submission, contents) if shown else None,
        _flags(attempt),
        worked=_worked(attempt) if task.entry and task.on_variant else b"",
    )


def reveal(attempt: Attempt, language: Language) -> Revealed | None:
    """The smallest failure that has to stay hidden until the lab is released."""
    failed = [attempt.fatal] if attempt.fatal else attempt.failures
    hidden = [t for t in failed if not t.answer.showable and not _never_ran(t)]
    if not hidden:
        return None
    trial = min(hidden, key=lambda each: len(each.case.encoded))
    opened = replace(trial, answer=replace(trial.answer, showable=True))
    task = attempt.task
    return Revealed(_finding(task, opened, language)[0], _example(task, opened, language))


def _worked(attempt: Attempt) -> bytes:
    answers = [trial.answer for trial in attempt.trials.values() if not trial.answer.failure]
    try:
        return bytes(values.pack(answers[0].value, MAX_WORKED_BYTES)) if answers else b""
    except values.TooLarge:
        return b""


def top_level_notes(program: Program, submission: Submission) -> list[Note]:
    notes = [
        Note(failures.note(each), submission.excerpt(each.file, each.line, each.line))
        for each in program.notes
    ]
    if program.definitions_only:
        notes.append(Note(_("After that, only imports, definitions and assignments were run.")))
    return notes


def _flags(attempt: Attempt) -> list[Flag]:
    verdicts = [trial.verdict for trial in attempt.trials.values()]
    remarks = [Flag("for-the-defence", each.flag, private=True) for each in verdicts if each.flag]
    return remarks + [Flag("notice", each.notice) for each in verdicts if each.notice]


def _check_result(attempt: Attempt, check: Check) -> CheckResult:
    verdicts = [trial.verdict for trial in attempt.deciding(check) if trial.verdict.summary]
    share = attempt.share(check)
    # The summary of the case that set the score.
    nearest = min(reversed(verdicts), key=lambda each: abs(each.score - share), default=None)
    summary = nearest.summary if nearest else ""
    # Rounding must not lift a flawed check to full marks.
    score = check.points if share >= 1 else int(share * check.points * 10) / 10
    return CheckResult(_(check.title), float(score), check.points, summary, share >= 1)


def _finding(task: Task, trial: Trial, language: Language) -> tuple[str, str]:
    answer = trial.answer
    if answer.failure:
        finding, advice = failures.explain(
            answer.failure, task.function, task.limits, quote=answer.showable
        )
    else:
        advice = _("Reread what the task asks: {contract}").format(contract=_(task.description))
        unspecific = trial.verdict.summary or _("The result is not right.")
        finding = (answer.showable and language.verdict(task, trial.verdict.message)) or unspecific
    if not answer.showable and trial.case.about:
        finding += " " + _("The case was: {kind}.").format(kind=_(trial.case.about))
    elif not answer.showable:
        finding += " " + _("The case is a hidden one.")
    return finding, advice


def waiting_on(functions: list[str]) -> str:
    text = _(
        "This task waits on {names}: mend that first. If the fault lies only there, "
        "this task will keep its points in the real grading."
    )
    return text.format(names=", ".join(f"`{name}`" for name in functions))


def _credit(attempt: Attempt) -> str:
    names = ", ".join(f"`{name}`" for name in attempt.leaned_on)
    if not names:
        return ""
    if attempt.failed_checks:
        text = _("This was checked with a right {names} in place of yours, so the fault is here.")
    else:
        text = _("It passes with a right {names} in place of yours, so it keeps its points.")
    return text.format(names=names)


def _never_ran(trial: Trial) -> bool:
    failure = trial.answer.failure
    return bool(failure and failure.kind in ("missing", "signature", "syntax", "unwritten"))


def _example(task: Task, trial: Trial, language: Language) -> Example | None:
    if not trial.answer.showable or _never_ran(trial):
        return None
    example = language.example(task, trial)
    return example if example.arguments or example.returned else None


def _excerpt(
    task: Task, trial: Trial, submission: Submission, contents: Contents
) -> Excerpt | None:
    """The student's function, or the one that raised, with the line at fault marked."""
    failure = trial.answer.failure
    if failure and failure.kind in ("unwritten", "no-entry"):
        return None
    if failure and failure.line and trial.answer.showable:
        for found in contents.definitions.values():
            if found.file == failure.file and found.line <= failure.line <= found.end:
                return submission.excerpt(found.file, found.line, found.end, failure.line)
        return submission.excerpt(failure.file, failure.line - 2, failure.line + 2, failure.line)
    own = contents.definitions.get(task.function)
    return submission.excerpt(own.file, own.line, own.end) if own and not task.entry else None
