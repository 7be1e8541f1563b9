"""From the points of one attempt's tasks to its mark, with a sentence for every step."""

from datetime import datetime

from msgspec.structs import replace

from grader.core.results import Flag, PartResult, Result, Step
from grader.course import policy
from grader.course.records import Attempt
from grader.course.standing import Standing
from grader.i18n import _, ngettext


def marked(result: Result, attempt: Attempt | None, standing: Standing, origin: str) -> Result:
    """An override of the whole mark replaces those of tasks, the late penalty and the cap."""
    result = _with_task_overrides(result, attempt, standing)
    if whole := standing.overrides_on(attempt).get(""):
        score = round((whole.share or 0) * result.max_score, 2)
        text = _("The instructor set the mark to {score:g}.")
        if standing.terms.parts:
            text = _("The instructor set the mark for the code to {score:g}.")
        result = replace(result, status="graded", adjusted=score, flags=[])
        return _with_parts(_after(result, text.format(score=score), whole.reason), standing)
    if not attempt:
        return _with_parts(result, standing)
    result = _with_parts(_penalised(result, attempt, standing, origin), standing)
    return _capped(result, attempt, standing)


def _after(result: Result, text: str, reason: str = "") -> Result:
    return replace(result, steps=[*result.steps, Step(text, reason)])


def _clock(standing: Standing, moment: datetime) -> str:
    return f"{standing.on_clock(moment):%Y-%m-%d %H:%M}"


def _with_task_overrides(result: Result, attempt: Attempt | None, standing: Standing) -> Result:
    own, tasks = standing.overrides_on(attempt), []
    for task in result.tasks:
        if task.name in own:
            task = replace(task, score=round((own[task.name].share or 0) * task.max_score, 2))
            text = _("The instructor set `{task}` to {score:g}.")
            text = text.format(task=task.name, score=task.score)
            result = _after(result, text, own[task.name].reason)
        tasks.append(task)
    return replace(result, tasks=tasks)


def _penalised(result: Result, attempt: Attempt, standing: Standing, origin: str) -> Result:
    deadline, late, zone = standing.deadline_of(attempt), standing.terms.late, standing.terms.zone
    if (earned := result.score) is None or deadline is None:
        return result
    shown = {"deadline": _clock(standing, deadline)}
    if (extension := standing.extension_of(attempt)) and extension.variant is None:
        text = _("The deadline was extended to {deadline}.").format(**shown)
        result = _after(result, text, extension.reason)
    if (submitted := standing.submitted(attempt)) is None:
        doubts = _time_flags(attempt, deadline, standing.terms, origin)
        return replace(result, flags=[*result.flags, *doubts])
    if not (days := policy.days_late(submitted, deadline, zone, late)):
        return result
    percent = policy.penalty(days, late)
    score = round(earned * (100 - percent) / 100, 2)
    text = ngettext(
        "Handed in at {submitted}, {days} day after the deadline of {deadline}.",
        "Handed in at {submitted}, {days} days after the deadline of {deadline}.",
        days,
    ).format(submitted=_clock(standing, submitted), days=days, **shown)
    if percent:
        taken = _("{earned:g} less {percent:g}% is {score:g}.")
        text += " " + taken.format(earned=earned, percent=percent, score=score)
    return replace(_after(result, text), adjusted=score, days_late=days)


def _time_flags(
    attempt: Attempt, deadline: datetime, terms: policy.Terms, origin: str
) -> list[Flag]:
    """Without a time there is no penalty, but work that may be late is pointed out."""

    def is_late(moment: datetime | None) -> bool:
        return bool(moment and policy.days_late(moment, deadline, terms.zone, terms.late))

    if not is_late(attempt.received):
        return []
    if origin == "canvas":
        text = _("Canvas marks this as late, but not by how much, so there is no penalty yet.")
        return [Flag("time-unknown", text, private=True)] if attempt.marked_late else []
    if origin == "folder" and not is_late(attempt.modified):
        return []
    text = _("It may be late, but the time it was handed in is not known, so there is no penalty.")
    return [Flag("time-unknown", text, private=True)]


def _with_parts(result: Result, standing: Standing) -> Result:
    parts, code = standing.terms.parts, result.score
    if not parts:
        return result
    shares = {name: each.share or 0 for name, each in standing.entered.items() if name in parts}
    listed = [
        PartResult(name, round(shares[name] * part.most, 2) if name in shares else None, part.most)
        for name, part in parts.items()
    ]
    result = replace(result, parts=listed, before_parts=code)
    if code is None:
        return result
    if result.awaited:
        text = _("The code has {score:g}. The final mark waits for: {parts}.")
        return _after(result, text.format(score=code, parts=", ".join(result.awaited)))
    if failed := [name for name, part in parts.items() if part.is_failed(shares[name])]:
        text = _("The code has {score:g}, but the mark is 0 until this is passed: {parts}.")
        result = _after(result, text.format(score=code, parts=", ".join(failed)))
        return replace(result, adjusted=0.0)
    weights = {name: part.weight for name, part in parts.items() if part.weight}
    if not weights:
        return result
    terms = [(_("code"), code, 100 - sum(weights.values()))]
    terms += [(name, shares[name] * result.max_score, each) for name, each in weights.items()]
    score = round(sum(points * weight for _name, points, weight in terms) / 100, 2)
    summed = " + ".join(f"{w:g}% × {round(points, 2):g} ({name})" for name, points, w in terms)
    return replace(_after(result, f"{summed} = {score:g}."), adjusted=score)


def _capped(result: Result, attempt: Attempt, standing: Standing) -> Result:
    if result.code_score is None or not (retake := standing.retake_of(attempt)):
        return result
    most = round(retake.cap * result.max_score, 2)
    text = _("This is a retake, worth at most {most:g}.").format(most=most)
    if result.score is not None and result.score > most:
        text += " " + _("So {earned:g} counts as {most:g}.").format(earned=result.score, most=most)
        result = replace(result, adjusted=most)
    return _after(result, text, retake.reason)
