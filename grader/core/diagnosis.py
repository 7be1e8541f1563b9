"""Names the mistake behind a failed task. A wrong name is worse than none."""

from grader.core.attempt import Attempt, verdict_of
from grader.core.cases import Hint
from grader.i18n import N_
from grader.sandbox.program import Program

MANUAL_SIGNATURE = Hint(
    "manual-signature",
    N_("The parameters are the manual's"),
    N_("The printed manual gives this function other parameters. Follow the task sheet."),
)


def diagnose(attempt: Attempt, program: Program) -> list[Hint]:
    if not attempt.failed_checks:
        return []
    return (
        _by_signature(attempt)
        or _by_outputs(attempt)
        or _by_judges(attempt)
        or _by_probes(attempt, program)
    )


def _by_signature(attempt: Attempt) -> list[Hint]:
    manuals = attempt.task.in_the_manual
    failures = {trial.answer.failure for trial in attempt.failures}
    follows_manual = manuals is not None and all(
        failure
        and failure.kind == "signature"
        and len(failure.text.replace(",", " ").split()) == len(manuals)
        for failure in failures
    )
    return [MANUAL_SIGNATURE] if follows_manual else []


def _by_outputs(attempt: Attempt) -> list[Hint]:
    """The one known mistake that returns what the student's code did, on every case."""
    cases = [case for check in attempt.task.checks for case in check.cases]
    # It must account for a failure, and not merely agree where everything agrees.
    suspects = {hint for trial in attempt.failures for hint in trial.case.signs}

    def fits(hint: Hint) -> bool:
        predicted = [case for case in cases if hint in case.signs]
        trials = attempt.of(predicted)
        return len(trials) == len(predicted) and all(
            verdict_of(trial.case.signs[hint], trial.answer).passed for trial in trials
        )

    fitting = [hint for hint in suspects if fits(hint)]
    return fitting if len(fitting) == 1 else []


def _by_judges(attempt: Attempt) -> list[Hint]:
    """What the judges saw, where all the failures of a check agree on it."""
    hints = []
    for check in attempt.failed_checks:
        seen = {t.verdict.mistake for t in attempt.deciding(check) if not t.verdict.passed}
        if len(seen) == 1:
            hints += [hint for hint in seen if hint and hint not in hints]
    return hints


def _by_probes(attempt: Attempt, program: Program) -> list[Hint]:
    probes = attempt.task.probes
    if not probes or any(trial.answer.failure for trial in attempt.failures):
        return []
    cases = [case for _hint, case in probes]
    trials = attempt.judged(cases, attempt.ask(program, cases))
    proved = [
        hint for (hint, _), trial in zip(probes, trials, strict=False) if trial.verdict.passed
    ]
    return proved[:1]
