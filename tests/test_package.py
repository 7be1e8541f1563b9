"""The package as it is installed, and the direction of its imports."""

import ast
import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from conftest import require

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_demo_runs_when_installed_outside_the_checkout(route, tmp_path):
    source, pip = tmp_path / "source", [sys.executable, "-m", "pip"]
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if route == "git":
        require(shutil.which("git"), "git is not installed")
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
            run("git", *command, cwd=source)
    origin = f"git+{source.as_uri()}" if route == "git" else source
    run(*pip, "wheel", *offline, "-w", tmp_path, origin)
    shutil.rmtree(source)
    venv.create(tmp_path / "env", symlinks=True)
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    run(*pip, "--python", tmp_path / "env/bin/python", "install", *offline, *tmp_path.glob("*.whl"))
    # The dependencies are borrowed, so that the test needs no network.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert "index.html" in run(tmp_path / "env/bin/labgrade", "demo", cwd=tmp_path)
    results = json.loads((tmp_path / "labgrade-demo/results.json").read_bytes())["submissions"]
    assert [each["score"] for each in results] == [
        100,
        100,
        60,
        96,
        60,
        60,
        60,
        90,
        95,
        80,
        None,
        0,
    ]


def imports_of(folder):
    for file in [ROOT / folder] if str(folder).endswith(".py") else (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from (prefix + alias.name for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("reference", ("grader",)),
        ("grader/sandbox", ("reference", "grader.labs", "grader.course", "grader.core")),
        *(
            (f"grader/{folder}", ("reference", "grader.labs", "grader.course"))
            for folder in ("core", "judges", "reports")
        ),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    imported = set(imports_of(folder))
    assert imported
    assert [name for name in imported if name.startswith(forbidden)] == []


def test_no_two_parts_of_the_package_import_each_other():
    parts = {path.stem: path for path in (ROOT / "grader").glob("[a-z]*")}
    needs = {
        part: {name.split(".")[1] for name in imports_of(path) if name.startswith("grader.")}
        for part, path in parts.items()
    }
    order = TopologicalSorter({part: needs[part] - {part} for part in parts}).static_order()
    assert list(order)[-1] == "cli"


def test_help_imports_no_numpy():
    assert (
        run(sys.executable, "-c", "import sys, grader.cli; print('numpy' in sys.modules)")
        == "False\n"
    )
