"""A result at a course's own points."""

from collections.abc import Mapping

from msgspec.structs import replace

from grader.core.results import Result, TaskResult


def weighted(result: Result, points: Mapping[str, float]) -> Result:
    """The result at the course's points, without the tasks that are switched off."""
    tasks = [_worth(task, points[task.name]) for task in result.tasks if task.name in points]
    dropped = {flag for task in result.tasks for flag in task.flags}
    dropped -= {flag for task in tasks for flag in task.flags}
    flags = [flag for flag in result.flags if flag not in dropped]
    return replace(result, tasks=tasks, flags=flags, max_score=round(sum(points.values()), 2))


def _worth(task: TaskResult, points: float) -> TaskResult:
    if points == task.max_score:
        return task
    factor = points / task.max_score
    checks = [
        replace(
            check,
            score=round(check.score * factor, 2),
            max_score=round(check.max_score * factor, 2),
        )
        for check in task.checks
    ]
    return replace(task, score=round(task.score * factor, 2), max_score=points, checks=checks)
