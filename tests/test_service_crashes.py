"""After `kill -9` in mid-job, every acknowledged upload is graded, and recorded once."""

import json
import os
import shutil
import socket
import subprocess
import time
import zlib
from contextlib import ExitStack, suppress

import psutil
import pytest
import redis
from conftest import RIGHT, WRONG, require, start_served_course

from benchmarks.visitors import Process, Server, Visitor
from grader.course.records import Attempt, Grading

# It shows that it is running by a file in its scratch folder.
SLOW = "import time\nopen('running', 'w').close()\ntime.sleep(0.5)\n"


class Class:
    def __init__(self, server):
        self.server, self.codes, self.marks = server, server.codes(), []

    def upload(self):
        for name, source, mark in ("Ann Lee", RIGHT, 100), ("Bob Ray", WRONG, 60):
            student = Visitor(self.server.port, self.codes[name])
            student.upload("perceptron", f"{SLOW}{source}# {len(self.marks)}")
            self.marks.append(mark)

    def assert_all_graded_once(self):
        def gradings():
            with self.server.store() as store:
                return store.all(Grading, "perceptron")

        until(lambda: len(gradings()) >= 2 * len(self.marks))
        assert len({(each.attempt, each.public) for each in gradings()}) == len(gradings())
        with self.server.store() as store:
            attempts = store.all(Attempt, "perceptron")
            assert [store.result(each.result).score for each in attempts] == self.marks
            assert [store.result(each.checked).score for each in attempts] == self.marks


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def busy_worker(parent):
    """The child of `parent` under which a student's code is running now."""
    for worker in psutil.Process(parent.process.pid).children():
        with suppress(psutil.Error):
            for child in worker.children(recursive=True):
                if os.path.exists(f"{child.cwd()}/running"):
                    return worker
    return None


def test_a_local_worker_and_then_the_server_are_killed(confined, tmp_path):
    start_served_course(tmp_path)
    with Server(tmp_path, "--jobs", 1) as server:
        students = Class(server)
        students.upload()
        until(lambda: busy_worker(server)).kill()
        students.assert_all_graded_once()
        students.upload()
        until(lambda: busy_worker(server))
        family = server.family()
        server.process.kill()
    _gone, alive = psutil.wait_procs(family, timeout=20)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
    with Server(tmp_path, "--jobs", 1) as students.server:
        students.assert_all_graded_once()


@pytest.fixture
def start_redis(tmp_path):
    require(shutil.which("redis-server"), "redis-server is not installed")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with ExitStack() as stack:

        def start():
            options = f"--bind 127.0.0.1 --port {port} --requirepass hush --logfile redis.log"
            command = ["redis-server", *options.split(), "--save", ""]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        start.address = f"redis://:hush@127.0.0.1:{port}"
        yield start


def test_a_remote_worker_and_then_redis_are_killed(confined, tmp_path, start_redis):
    """The worker's folder is empty, and the course's own variant reaches it all the same."""
    (course := tmp_path / "course" / "variants").mkdir(parents=True)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    start_served_course(course.parent)
    own = "variants: {70: {x1: [0, 0, -2], x2: [0, 2, 0], y: [1, 0, 0]}}"
    (course / "perceptron.yaml").write_text(own)
    roster = course.parent / "roster.csv"
    roster.write_text(roster.read_text().replace(",7", ",70"))
    queue, options = start_redis(), ("--redis", start_redis.address, "--jobs", 1)
    with Server(course.parent, *options) as server:
        students = Class(server)
        students.upload()
        client = redis.Redis.from_url(start_redis.address)
        waiting = until(lambda: client.lrange("rq:queue:labgrade-public", 0, 0))[0].decode()
        stored = client.hget(f"rq:job:{waiting}", "data")
        assert json.loads(json.loads(zlib.decompress(stored))[2][0])["job"]["variant"] == 70
        with Process(elsewhere, "worker", *options) as worker:
            until(lambda: busy_worker(worker)).kill()
            students.assert_all_graded_once()
            students.upload()
            until(lambda: busy_worker(worker))
            queue.kill()
            queue.wait()
            students.upload()
            start_redis()
            students.assert_all_graded_once()
    for log in server.log, worker.log:
        assert "hush" not in log.read_text() and "a secret for" not in log.read_text()
