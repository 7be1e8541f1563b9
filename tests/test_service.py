"""Who may see and do what, on a real server."""

import http.client
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import lms
import pytest
from conftest import BAD_XOR, RIGHT, WRONG, start_served_course

from benchmarks.visitors import Server, Visitor
from grader.course.records import Attempt, Grading, Student
from grader.jobs import PUBLIC, Job
from grader.service import app
from grader.service.site import Site
from grader.service.turns import Turns
from grader.service.web import Service

pytestmark = pytest.mark.xdist_group("service")

MARKUP = "<img src=x onerror=alert(1)>"
NAMES = ["Ann Lee", "Bob Ray", "Cy Dow", "Di Fox", "Ed Kim", "Flo Orr", "Gus Poe", MARKUP]
SETTINGS = """attempt: best
timezone: Europe/Kyiv
parts: {defence: 10}
labs: {perceptron: {parts: {}}, backprop: {deadline: 2025-01-01}}
late: {percent_per_day: 10, max_percent: 50}
"""


@pytest.fixture(scope="module")
def server(confined, tmp_path_factory):
    start_served_course(folder := tmp_path_factory.mktemp("course"), NAMES, SETTINGS)
    with Server(folder, "--jobs", 1) as running:
        running.issued = running.codes()
        running.visitor = lambda name: Visitor(running.port, running.issued[name])
        yield running
    assert "Traceback" not in running.log.read_text()


def command(server, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "grader", *arguments],
        cwd=server.folder,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def number_of(server, name):
    with server.store() as store:
        return next(each.id for each in store.all(Student) if each.name == name)


def routes(server, who, attempt):
    """Every route that the application has, so that a new one cannot be missed."""
    application = app.create(Service(Site(server.folder, True), SimpleNamespace(), ""))
    values = {"lab": "perceptron", "who": who, "number": 1, "name": "variant-07.html"}
    special = {
        "class.files": {"number": attempt},
        "papers.key": {"number": 7},
        "papers.exported": {"name": "gradebook.xlsx"},
        "papers.match": {"name": "1-1.html"},
    }
    for rule in application.url_map.iter_rules():
        own = values | special.get(rule.endpoint, {})
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda m, own=own: str(own[m[1]]), rule.rule)
        yield rule.endpoint, "POST" if "POST" in rule.methods else "GET", path


def dump(server):
    with closing(sqlite3.connect(server.folder / "course.db")) as database:
        return "\n".join(database.iterdump())


def test_every_route_as_nobody_another_student_the_owner_and_the_instructor(server):
    owner, other, teacher = map(server.visitor, ["Ann Lee", "Bob Ray", ""])
    owner.wait(owner.upload("perceptron", WRONG.replace("pass", "pass  # ANNS-OWN"), "anns.py"))
    teacher.wait("/labs/perceptron/")
    teacher.post("/labs/perceptron/export", {"format": "xlsx"})
    with server.store() as store:
        attempt = store.all(Attempt, "perceptron")[-1].id
    everything = list(routes(server, number_of(server, "Ann Lee"), attempt))
    assert len(everything) > 30
    before, nobody = dump(server), Visitor(server.port)
    form = {"score": "1", "reason": "r", "until": "2999-01-01", "owner": "Bob Ray", "renew": "on"}
    for endpoint, method, path in everything:
        side = endpoint.partition(".")[0]
        if side == "door":
            continue
        for visitor in nobody, other, owner:
            reply = visitor.get(path) if method == "GET" else visitor.post(path, form)
            if visitor is nobody:
                assert reply.status == 403 or reply.headers["Location"] == "/sign-in", path
            elif side != "student":
                assert reply.status == 403, path
            elif method == "POST" or endpoint == "student.mark":
                assert reply.status == (422 if method == "POST" else 404), path
            else:
                theirs = visitor is owner or "/attempts/" not in path
                assert reply.status == (200 if theirs else 404), path
            assert visitor is owner or not re.search("Ann Lee|ANNS-OWN|anns.py", reply.text), path
            policy = reply.headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        if method == "GET" and endpoint not in ("papers.match", "papers.class_page"):
            assert teacher.get(path).status == (403 if side == "student" else 200), path
    for _endpoint, method, path in everything:
        for visitor in (owner, teacher) if method == "POST" else ():
            for token in "", other.token:
                assert visitor.post(path, form | {"csrf_token": token}).status in (400, 403), path
    assert dump(server) == before
    assert other.get("/my/perceptron/sheets/variant-08.html").status == 404
    assert other.get("/my/rbf").status == 404


def seen_by(visitor):
    """All of a student's pages, without what differs between any two visits."""
    paths = ["", "/mark", *(f"/attempts/{n}{end}" for n in (1, 2, 3) for end in ("", "/progress"))]
    replies = [visitor.get("/my"), *(visitor.get(f"/my/perceptron{path}") for path in paths)]
    return [(each.status, re.sub('"csrf_token" value=".*?"', "", each.text)) for each in replies]


def test_no_page_of_a_students_depends_on_a_result_that_is_not_released(server):
    """Their hidden results are swapped, spoilt and taken away, and nothing that they see moves."""
    student, teacher = server.visitor("Cy Dow"), server.visitor("")
    who = number_of(server, "Cy Dow")
    work = f"/labs/perceptron/work/{who}"

    def assert_blind(*unreleased):
        teacher.wait("/labs/perceptron/")
        expected = seen_by(student)
        with server.store() as store:
            sources = [each.id for each in store.sources_of("perceptron", who)]
            attempts = store.all(Attempt, "perceptron", source=sources)
            packed = "SELECT packed FROM results WHERE grading = ?"
            others = [store._db.execute(packed, [a.result]).fetchone()[0] for a in attempts]
            for replacement in [*others, b"unreadable"]:
                for index in unreleased:
                    query = "UPDATE results SET packed = ? WHERE grading = ?"
                    store._db.execute(query, [replacement, attempts[index].result])
                assert seen_by(student) == expected
            for attempt, own in zip(attempts, others, strict=True):
                store._db.execute(query, [own, attempt.result])

    for source in BAD_XOR, WRONG:
        assert "right answer" not in student.wait(student.upload("perceptron", source)).text
    assert_blind(0, 1)
    before = seen_by(student)
    teacher.post(f"{work}/override", {"task": "hardlim", "score": "3", "reason": "private"})
    assert seen_by(student) == before

    assert teacher.post("/labs/perceptron/release").status == 303
    mark = student.get("/my/perceptron/mark").text
    assert ">84 <small>" in mark and "A right answer" in mark and "private" not in mark
    teacher.post(f"{work}/extend", {"until": "2999-01-01", "reason": "again"})
    student.wait(student.upload("perceptron", RIGHT))
    assert_blind(2)
    assert ">84 <small>" in student.get("/my/perceptron/mark").text
    assert ">100 <small>" in teacher.get(work).text


def test_commands_and_the_service_see_each_other(server):
    student, teacher = server.visitor("Di Fox"), server.visitor("")
    student.upload("backprop", "def forward(W1, b1, W2, b2, x): return 1")
    teacher.wait("/labs/backprop/")
    assert "days after the deadline" in command(server, "show", "backprop", "Di Fox")
    assert "(0 run" in command(server, "grade", "backprop")
    command(server, "override", "backprop", "Di Fox", "--score", "77", "--reason", MARKUP)
    work = f"/labs/backprop/work/{number_of(server, 'Di Fox')}"
    assert "code to 77" in teacher.get(work).text
    teacher.post(f"{work}/parts", {"part": "defence", "score": "10"})
    assert "Mark: 79.3 / 100" in command(server, "show", "backprop", "Di Fox")
    for path in work, "/students", "/labs/backprop/":
        assert MARKUP not in (page := teacher.get(path).text) and "&lt;img src=x" in page


def test_codes_are_kept_hashed_and_can_be_revoked(server):
    student = server.visitor("Ed Kim")
    assert student.get("/my").status == 200
    _name, code, link = command(server, "codes", "Ed Kim", "--renew").strip().split("  ")
    assert link == f"http://127.0.0.1:{server.port}/sign-in#{code}"
    assert student.get("/my").status == 302
    typed = code.lower().replace("-", " ").replace("0", "о").replace("1", "l")
    assert (student := Visitor(server.port, typed)).get("/my").status == 200
    command(server, "codes", "Ed Kim", "--revoke")
    assert student.get("/my").status == Visitor(server.port, code).get("/my").status == 302
    kept = (dump(server) + server.log.read_text()).replace("-", "")
    assert not [each for each in [code, *server.issued.values()] if each.replace("-", "") in kept]


def test_uploads_past_a_limit_are_refused_and_not_stored(server):
    student, path = server.visitor("Flo Orr"), "/my/perceptron/attempts"
    bomb = lms.zipped({"data.csv": bytes(21 * 2**20)})
    for files, status, cause in [
        ({"lab.py": bytes(21 * 2**20)}, 413, "20 MB"),
        ({"lab.zip": bomb}, 422, "Unpacked"),
        ({"lab.zip": b"PK\3\4 broken"}, 422, "lab.zip"),
        ({"lab.py": b""}, 422, "not empty"),
    ]:
        reply = student.post(path, {"files": files})
        assert (reply.status, cause in reply.text) == (status, True)
    assert student.get(f"{path}/1").status == 404
    replies = [student.post(path, {"files": {"a.py": b"x = 1"}}) for _again in range(22)]
    assert {each.headers["Location"] for each in replies if each.status == 303} == {f"{path}/1"}
    assert "10 times a minute" in next(each for each in replies if each.status == 429).text


def test_only_the_instructor_may_send_a_large_body(server):
    """Anyone else is refused on the header alone."""
    for visitor in Visitor(server.port), server.visitor("Flo Orr"):
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as line:
            headers = {"Cookie": visitor.cookie, "Content-Length": str(500 * 2**20)}
            line.request("POST", "/labs/perceptron/import", headers=headers)
            assert line.getresponse().status == 413
    reply = server.visitor("").post("/labs/rbf/import", {"files": {"c.zip": bytes(41 * 2**20)}})
    assert (reply.status, "c.zip" in reply.text) == (422, True)


def test_a_slip_in_the_settings_stops_no_upload(server):
    student, teacher = server.visitor("Gus Poe"), server.visitor("")
    (server.folder / "course.yaml").write_text("labs: [")
    while "not in force" not in teacher.get("/labs").text:
        pass
    assert (
        ">100 <small>" in student.wait(student.upload("perceptron", RIGHT, "ї" * 200 + ".py")).text
    )
    (server.folder / "course.yaml").write_text(SETTINGS)
    teacher.wait("/labs/perceptron/")
    with server.store() as store:
        gradings = store.all(Grading, "perceptron")
    assert len({(each.attempt, each.public) for each in gradings}) == len(gradings)


def test_there_is_no_default_code_and_guessing_is_limited(confined, tmp_path):
    start_served_course(tmp_path)
    client = app.create(Service(Site(tmp_path, True), SimpleNamespace(), "")).test_client()
    token = re.search('"csrf_token" value="(.*?)"', client.get("/sign-in").text)[1]
    guesses = ["", "admin", "0000-0000-0000-0000"] * 11
    replies = [client.post("/sign-in", data={"csrf_token": token, "code": g}) for g in guesses]
    assert [each.status_code for each in replies] == [403] * 30 + [429] * 3


def test_one_students_many_uploads_delay_nobody_else():
    def job(attempt, student, edition=PUBLIC):
        return Job("lab", attempt, student, {}, None, 7, "", edition, "", None)

    turns = Turns()
    turns.replace("lab", 1, [job(n, 1, edition) for n in range(50) for edition in (PUBLIC, 0)])
    first = turns.take(True, [])
    assert first.attempt == 49
    assert turns.take(True, [first]) is turns.take(False, [first]) is None
    turns.replace("lab", 2, [job(50, 2), job(51, 2)])
    assert turns.take(True, [first]).student == 2
    assert [turns.take(True, []).student for _turn in range(3)] == [1, 2, 1]
