"""All that lies behind one student's mark, in words, for an appeal."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from grader.core.results import Result
from grader.course.ledger import Account, Ledger, Mark
from grader.course.records import Attempt, Grading
from grader.exports.gradebook import figure
from grader.i18n import _


@dataclass
class History:
    ledger: Ledger
    account: Account

    def _clock(self, moment: datetime) -> str:
        return f"{self.ledger.on_clock(moment):%Y-%m-%d %H:%M:%S}"

    def heading(self, attempt: Attempt, mark: Mark) -> str:
        text = _("Attempt {number}").format(number=self.account.attempts.index(attempt) + 1)
        return f"{text} ({_('this one counts')})" if attempt is mark.attempt else text

    def of_attempt(self, attempt: Attempt) -> Iterator[str]:
        ledger, store = self.ledger, self.ledger.store
        sender = ledger.sources[attempt.source].sender
        submitted = self._clock(attempt.submitted) if attempt.submitted else _("not known")
        text = _("Handed in: {submitted}. Stored: {received}. From: {sender} ({origin}).")
        yield text.format(
            submitted=submitted,
            received=self._clock(attempt.received),
            sender=sender.name if sender.origin == "upload" else sender.label,
            origin=sender.origin,
        )
        for name, digest in attempt.files.items():
            yield f"{name}  SHA-256 {digest[:16] if digest else '—'}"
        for grading in store.all(Grading, attempt.lab, attempt=[attempt.id]):
            if not grading.public:
                text = _("Graded at {time} by labgrade {version}, as variant {variant}: {outcome}")
                yield text.format(
                    time=self._clock(grading.at),
                    version=grading.version,
                    variant="—" if grading.variant is None else grading.variant,
                    outcome=outcome(store.result(grading.id)),
                )

    def arithmetic(self, mark: Mark) -> Iterator[str]:
        result = mark.result
        for task in result.tasks:
            mistakes = "; ".join(_(hint.title) for hint in task.mistakes)
            points = f"{figure(task.score)} / {figure(task.max_score)}"
            yield f"{task.name}: {points}  {mistakes}".strip()
        if result.tasks:
            total = figure(sum(task.score for task in result.tasks))
            yield _("The tasks add up to {total}.").format(total=total)
        yield from (step.text for step in result.steps)
        yield from (flag.text for flag in result.flags)
        final = _("no mark") if result.score is None else outcome(result)
        yield f"{_('Mark')}: {final} {result.grade}".strip()

    def changes(self) -> list[str]:
        """Also those that were replaced or withdrawn."""
        return [
            f"{self._clock(at)}  {text}" + (f" ({reason})" if reason else "")
            for at, text, reason in sorted(self._changes(), key=lambda change: change[0])
        ]

    def _changes(self) -> Iterator[tuple[datetime, str, str]]:
        ledger = self.ledger
        if not self.account.student:
            return
        standing = ledger.standings[self.account.student.id]
        withdrawn = _("withdrawn")

        def out_of(share: float | None, most: float) -> str:
            return withdrawn if share is None else f"{figure(share * most)} / {figure(most)}"

        for each in standing.extensions:
            text = _("Extension until {deadline}")
            if each.variant is not None:
                text = _("Retake until {deadline}, on variant {variant}, for at most {most}")
            most = figure(each.cap * ledger.max_score)
            text = text.format(deadline=self._clock(each.until), variant=each.variant, most=most)
            undone = f"; {withdrawn}: {each.withdrawal}" if each.withdrawal else ""
            yield each.at, text, each.reason + undone
        for override in standing.overrides:
            points = ledger.points.get(override.task, ledger.max_score)
            text = _("Override of {task}: {score}") if override.task else _("Override: {score}")
            text = text.format(task=override.task, score=out_of(override.share, points))
            yield override.at, text, override.reason
        for score in standing.part_scores:
            part = ledger.terms.parts.get(score.part)
            text = f"{score.part}: {out_of(score.share, part.most if part else 1)}"
            yield score.at, text, score.reason
        for number in dict.fromkeys(attempt.source for attempt in self.account.attempts):
            for decision in ledger.sources[number].decisions:
                yield decision.at, _("Resolved: {what}").format(what=decision.options), ""
        for release in ledger.releases:
            yield release.at, _("The lab was released"), ""


def outcome(result: Result) -> str:
    if result.score is not None:
        return f"{figure(result.score)} / {figure(result.max_score)}"
    return " ".join([f"{_('no mark')}.", *(flag.text for flag in result.flags)])


def differences(stored: Result | None, replayed: Result) -> list[str]:
    """At the lab's own points, before any deadline or override."""
    old, new = (
        {task.name: task.score for task in result.tasks} if result else {}
        for result in (stored, replayed)
    )
    moved = [
        f"{name}: {figure(old.get(name)) or '—'} → {figure(new.get(name)) or '—'}"
        for name in old | new
        if old.get(name) != new.get(name)
    ]
    return [outcome(replayed), *(moved or [_("Every task has the same points as before.")])]
