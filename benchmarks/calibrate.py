"""Grades a lab's right solutions, and its known mistakes, under many course secrets."""

import secrets
from collections import Counter
from functools import partial

import click

from benchmarks import trial
from grader import labs, parallel
from grader.authoring import Lab
from grader.labs import samples
from grader.sandbox.child import Sandbox

Outcome = tuple[str, str]  # what was graded, and what went wrong with it, if anything


def one_secret(
    lab: Lab, sandbox: Sandbox, run: str, only: tuple[str, ...], mistakes: bool, index: int
) -> list[Outcome]:
    grader, variant = trial.course(lab, sandbox, f"{run}-{index}"), index % 50 + 1
    place, outcomes = f"secret {run}-{index}, variant {variant}", []
    for name, source in trial.solutions(lab, "right_*.py").items():
        if not mistakes and (not only or name in only):
            result = trial.grade(grader, lab, trial.with_answers(lab, source, variant), variant)
            lost = [f"{task.name}: {task.message}" for task in result.tasks if not task.passed]
            outcomes.append((name, "" if result.passed else f"{place}: {lost or result.flags}"))
    for mistake in lab.mistakes:
        if mistakes and (not only or mistake.hint.name in only):
            source = samples.solution(lab, variant, trial.variants(lab)[variant], mistake)
            result = trial.grade(grader, lab, source, variant)
            named = sorted({hint.name for task in result.tasks for hint in task.mistakes})
            problem = "not caught" if result.passed else f"named {named}"
            right = named == [mistake.hint.name] and not result.passed
            outcomes.append((mistake.hint.name, "" if right else f"{place}: {problem}"))
    grader.close()
    return outcomes


@click.command()
@click.argument("name")
@click.option("--secrets", "count", default=100, show_default=True)
@click.option("--mistakes", is_flag=True, help="Grade the known mistakes instead.")
@click.option("--only", multiple=True, help="A solution's or a mistake's name.")
@click.option("--run", default=lambda: secrets.token_hex(4), help="Repeats an earlier run.")
@click.option("--jobs", default=parallel.cores(), show_default=True)
def main(name: str, count: int, mistakes: bool, only: tuple[str, ...], run: str, jobs: int) -> None:
    lab, held = labs.find(name), Counter[str]()
    with trial.best_sandbox() as sandbox:
        work = partial(one_secret, lab, sandbox, run, only, mistakes)
        for outcomes in parallel.spread(work, range(count), jobs):
            for subject, problem in outcomes:
                held[subject] += not problem
                if problem:
                    click.echo(f"{subject}: {problem}")
    for subject, times in held.items():
        verdict = "caught and named" if mistakes else "full marks"
        click.echo(f"{lab.name} {subject}: {verdict} under {times} of {count} secrets")
    raise SystemExit(not held or any(times < count for times in held.values()))


if __name__ == "__main__":
    main()
