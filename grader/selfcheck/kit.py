"""The three ways into a kit: the command line, a notebook cell, and pytest."""

import html
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.i18n import _
from grader.selfcheck import terminal

if TYPE_CHECKING:
    from grader.core.results import Result

_CHECKING_LINE = re.compile(r"^.*(\bfrom check import\b|\bimport check\b|\bcheck\().*$", re.M)


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@terminal.check_options
def main(file: Path, variant: int | None, as_json: bool, out: Path) -> None:
    """Check your work on public cases. The exit status is 0 on full marks."""
    terminal.set_up_process()
    from grader.selfcheck import frozen

    self_check = frozen.self_check()
    terminal.conclude(self_check, self_check.of_file(file, variant), as_json, out)


@dataclass(repr=False)
class Outcome:
    """A notebook shows it as the report."""

    result: "Result"
    report: bytes

    def __repr__(self) -> str:
        said = [flag.text for flag in self.result.flags]
        if self.result.score is not None:
            text = _("Total: {score:g} / {most:g}")
            said.append(text.format(score=self.result.score, most=self.result.max_score))
        return " ".join(said)

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart.
        page = html.escape(self.report.decode().replace('href="#', 'data-task="#'))
        return f'<iframe srcdoc="{page}" style="width:100%;height:40rem;border:0"></iframe>'

    def leaves_out(self, task: str) -> bool:
        """Whether the kit cannot tell if the task is done right."""
        return self.result.status == "graded" and all(t.name != task for t in self.result.tasks)

    def problem(self, task: str) -> str:
        """Why the task does not pass; empty if it does."""
        for each in self.result.tasks:
            if each.name == task:
                return "" if each.passed else each.message
        return repr(self)


def task_names() -> list[str]:
    from grader.selfcheck import frozen

    return list(frozen.self_check().points)


def check(file: str | Path | None = None, variant: int | None = None) -> Outcome:
    """Check a file, or with none, the cells that have been run in this notebook."""
    from grader.intake.submissions import submission
    from grader.selfcheck import frozen

    self_check = frozen.self_check()
    if file is not None:
        result = self_check.of_file(Path(file), variant)
    else:
        ipython = sys.modules.get("IPython")
        shell = ipython and ipython.get_ipython()
        if not shell:
            raise TypeError(_('Outside a notebook, name the file: check("lab.py").'))
        declared = shell.user_ns.get("VARIANT")
        variant = declared if variant is None and isinstance(declared, int) else variant
        files = {"notebook.ipynb": _cells_run(shell)}
        result = self_check.of("notebook", lambda: submission("notebook", files), variant)
    return Outcome(result, self_check.report(result))


def _cells_run(shell: Any) -> bytes:
    """A cell that was run again stands where it was first run, and where it was last."""
    history = shell.history_manager.input_hist_raw
    last = {cell: turn for turn, cell in enumerate(history)}
    turns = sorted({*last.values(), *map(history.index, last)})
    sources = [_CHECKING_LINE.sub("", history[turn]) for turn in turns]
    return json.dumps({"cells": [{"cell_type": "code", "source": s} for s in sources]}).encode()
