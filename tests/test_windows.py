"""The commands that students and instructors run on Windows itself.

Set WINDOWS_PYTHON to a command that starts a Windows Python with labgrade's libraries, such as
`wine /path/to/python.exe`. docs/windows.md says how to make one.
"""

import json
import os
import shlex
import subprocess
import zipfile
from pathlib import Path

import pytest
from conftest import RIGHT

PYTHON = shlex.split(os.environ.get("WINDOWS_PYTHON", ""))
LOOPING = (
    f"# Персептрон\n{RIGHT}\ndef train(X, T, epochs):\n    while True: pass\nwhile True: pass\n"
)

pytestmark = pytest.mark.skipif(not PYTHON, reason="WINDOWS_PYTHON is not set")


@pytest.fixture(
    params=[("uk", "cp1251", "Разом"), ("ru", "cp866", "Итого")], ids=["cp1251", "cp866"]
)
def windows(request, tmp_path):
    language, code_page, total = request.param
    (folder := tmp_path / "Мої лаби 1").mkdir()
    (folder / "course.yaml").write_text(f"language: {language}")
    (folder / "лаба 1.py").write_text(
        RIGHT + "import matplotlib.pyplot as plt\nplt.plot(1)\nplt.show()"
    )
    (folder / "цикл.py").write_text(LOOPING, encoding="cp1251", newline="\r\n")

    def run(*arguments, status=0):
        variables = {"PYTHONIOENCODING": code_page, "PYTHONPATH": ""}
        if arguments[0] == "-m":
            variables["PYTHONPATH"] = str(Path(__file__).parent.parent)
        done = subprocess.run(
            [*PYTHON, *arguments],
            cwd=folder,
            env=os.environ | variables,
            input=b"",
            capture_output=True,
        )
        assert done.returncode == status, (done.stdout + done.stderr).decode(code_page)
        return done.stdout.decode(code_page)

    run.folder, run.total = folder, total
    return run


def test_the_kit_and_check(windows, labgrade):
    labgrade("kit", "perceptron", "--course", windows.folder)
    zipfile.ZipFile(windows.folder / "kits" / "perceptron-kit.zip").extractall(windows.folder)
    for command in (["check.py"], ["-m", "grader", "check", "perceptron"]):
        assert f"{windows.total}: 100 / 100" in windows(*command, "лаба 1.py")
        result = json.loads(windows(*command, "цикл.py", "--json", status=1))
        assert (result["student"], result["score"], len(result["notes"])) == ("цикл", 60, 1)


def test_key_handout_and_demo(windows):
    for command in ("key", "handout"):
        windows("-m", "grader", command, "perceptron")
        assert len(list(windows.folder.glob(f"{command}s/perceptron/variant-??.html"))) == 50
    assert "Мо" in windows("-m", "grader", "demo")
    results = json.loads((windows.folder / "labgrade-demo" / "results.json").read_bytes())
    assert [each["score"] for each in results["submissions"]][:4] == [100, 100, 60, 96]
    assert "WSL2" in windows("-m", "grader", "doctor", status=1)
