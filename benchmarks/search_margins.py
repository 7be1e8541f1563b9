"""How often single runs of right solutions miss full marks in the `ga` and `optimization` labs.

The runs are made in this process, so thousands are cheap. A check that takes the best or the
median of several runs fails far less often than one run does.
"""

import random
from collections.abc import Callable, Sequence
from typing import Any

import click
import numpy as np

from benchmarks import trial
from grader import labs
from grader.core.cases import Case, Verdict, Watched
from grader.names import spellings
from grader.sandbox.inside.arguments import adopt
from grader.sandbox.values import pack, unpack


def judged(source: str, function: str) -> Callable[[Case], Verdict]:
    """Runs trusted source on a case, outside the sandbox, as code that draws random numbers."""
    names: dict[str, Any] = {"__name__": "sample"}
    exec(source, names)
    solve = names[spellings(function, names)[0]]

    def run(case: Case) -> Verdict:
        log = case.watcher and case.watcher.start()

        def ask(name: str, given: Sequence[Any]) -> Any:
            return getattr(log, name)(*given)

        value = solve(*(adopt(each, ask) for each in unpack(pack(case.arguments))))
        return case.judge(Watched(value, log, True) if case.watcher else value)

    return run


@click.command()
@click.argument("name", type=click.Choice(["ga", "optimization"]))
@click.option("--draws", default=100, show_default=True, help="Of each check's hidden cases.")
def main(name: str, draws: int) -> None:
    lab = labs.find(name)
    random.seed(0)
    np.random.seed(0)
    solutions = {"reference": lab.source} | trial.solutions(lab, "right_*.py")
    for task in lab.tasks:
        runners = {label: judged(source, task.function) for label, source in solutions.items()}
        for check in task.checks:
            maker, rng = check.makers[0], np.random.default_rng(0)
            cases = [case for _draw in range(draws) for case in maker(rng)]
            misses = [
                f"{label} {sum(not run(case).passed for case in cases)}"
                for label, run in runners.items()
            ]
            click.echo(f"{maker.__name__}, misses in {len(cases)} runs: {', '.join(misses)}")


if __name__ == "__main__":
    main()
