"""Checks your work: `python check.py lab.py`, or in a notebook, `from check import check`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11+ is needed.")
sys.path.insert(0, str(Path(__file__).resolve().with_name("checker")))

try:
    from grader.selfcheck.kit import check, main, task_names

    if __name__ == "__main__":
        main()
except ModuleNotFoundError as missing:
    sys.exit(f"{missing}: python -m pip install -r requirements.txt")

__all__ = ["check", "task_names"]
