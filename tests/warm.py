"""Runs a command in a process of its own, forked with the slow imports already done.

Tests of a course run hundreds of commands. Those of start-up use a fresh interpreter instead.
"""

import multiprocessing
import os
import tempfile
from pathlib import Path

from grader.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(
    [
        "grader.cli.running",
        "grader.exporting",
        "grader.labs.perceptron",
        "grader.reports.drawing",
        "openpyxl",
    ]
)


def _as_command(folder, arguments, output):
    os.chdir(folder)
    with open(output, "ab") as file:
        for stream in 1, 2:
            os.dup2(file.fileno(), stream)
    main(arguments, prog_name="labgrade")


def run(folder, *arguments):
    """The exit status, and all that it printed."""
    with tempfile.TemporaryDirectory() as temporary:
        output = Path(temporary, "output")
        process = _context.Process(
            target=_as_command, args=(folder, [*map(str, arguments)], output)
        )
        process.start()
        process.join()
        return process.exitcode, output.read_text(encoding="utf-8")
