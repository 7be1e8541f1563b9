"""A student's and the instructor's way through the service, in Chromium."""

import io
import os
import re
import zipfile

import lms
import openpyxl
import pytest
from conftest import BAD_XOR, RIGHT, WRONG, start_served_course
from playwright.sync_api import expect, sync_playwright

from benchmarks.visitors import Server

SETTINGS = "timezone: Europe/Kyiv\nlabs: {perceptron: {deadline: 2999-03-15 23:59}}"
NAMES = ("Ann Lee", "Bob Ray", "Cy Dow")
PHONE, DESK = {"width": 360, "height": 740}, {"width": 1280, "height": 900}


@pytest.fixture
def open_page(chromium):
    """Any error on a page fails the test, and that includes what the content policy blocks."""
    errors = []

    def opened(size):
        page = browser.new_context(viewport=size).new_page()
        page.on("console", lambda said: said.type == "error" and errors.append(said.text))
        page.on("pageerror", errors.append)
        return page

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        yield opened
        browser.close()
    assert [each for each in errors if "status of 422" not in str(each)] == []


def look(page, name):
    """Nothing runs off the screen. With SCREENSHOTS set to a folder, the page is kept there."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


def tab_to(page, text):
    for _press in range(40):
        page.keyboard.press("Tab")
        if text in page.evaluate("document.activeElement.textContent"):
            return page.keyboard.press("Enter")
    pytest.fail(f"the keyboard does not reach {text}")


def file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": lms.as_bytes(content)}


def fetched(page, text):
    with page.expect_download() as download:
        page.get_by_role("link", name=text).click()
    return io.BytesIO(download.value.path().read_bytes())


def submit(page, summary, button, **fields):
    section = page.locator("details", has=page.get_by_text(summary, exact=True)).first
    if section.get_attribute("open") is None:
        section.locator("summary").click()
    for name, value in fields.items():
        field = section.locator(f"[name={name}]").first
        if isinstance(value, dict):
            field.set_input_files(value)
        elif value is True:
            field.check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    section.get_by_role("button", name=button).click()


def test_both_journeys(confined, open_page, labgrade, tmp_path):
    start_served_course(tmp_path, NAMES, SETTINGS)
    with Server(tmp_path, "--jobs", 1) as server:
        teacher, student = open_page(DESK), open_page(PHONE)
        teacher.goto(re.search(r"http\S+", labgrade("codes", "--instructor").stdout)[0])
        teacher.get_by_role("button", name="Sign in").click()
        look(teacher, "labs")
        teacher.get_by_role("link", name="Students", exact=True).click()
        teacher.get_by_role("button", name="Make codes to print").click()
        look(teacher, "codes")
        link = teacher.locator(".slip", has_text="Ann Lee").locator("a").get_attribute("href")

        student_hands_in(student, link)
        teacher.goto(f"http://127.0.0.1:{server.port}/labs/perceptron/")
        instructor_reviews(teacher)

        student.goto(f"http://127.0.0.1:{server.port}/my")
        tab_to(student, "Mark: 90 / 100")
        expect(student.get_by_text("A right answer")).to_be_visible()
        look(student, "mark")
        teacher.get_by_role("link", name="Students", exact=True).click()
        look(teacher, "students")
        teacher.locator("tr", has_text="Ann Lee").get_by_role("button", name="Revoke").click()
        expect(teacher.get_by_text("Codes revoked: 1.")).to_be_visible()
        student.reload()
        expect(student.get_by_role("heading", name="Sign in")).to_be_visible()
    assert "Traceback" not in server.log.read_text()


def student_hands_in(page, link):
    """On a phone, and by keyboard."""
    page.goto(link)
    expect(page.get_by_role("button", name="Sign in")).to_be_focused()
    look(page, "sign-in")
    assert "#" not in page.url
    page.keyboard.press("Enter")
    expect(page.get_by_text("Deadline: 2999-03-15 23:59")).to_be_visible()
    look(page, "my-labs")
    tab_to(page, "The perceptron")
    assert "check.py" in zipfile.ZipFile(fetched(page, "The kit")).namelist()
    page.get_by_role("link", name="Your task sheet").click()
    expect(page.locator("header")).to_contain_text("7")
    look(page, "sheet")
    page.go_back()
    for source, mark in ("import time; time.sleep(0.6)\n" + WRONG, "60"), (BAD_XOR, "85"):
        page.locator("[name=files]").set_input_files(file("lab.py", source))
        tab_to(page, "Hand in and check")
        expect(page.locator(".mark")).to_contain_text(f"{mark} / 100")
        look(page, f"checked-{mark}")
        tab_to(page, "The perceptron")
    expect(page.locator("tbody tr")).to_contain_text(["85 / 100", "60 / 100"])
    expect(page.get_by_text("Mark:")).to_have_count(0)
    look(page, "my-lab")


def instructor_reviews(page):
    handed_in = {lms.moodle("Bob Ray", 2): RIGHT + "# copied", lms.moodle("C. Dow", 3): WRONG}
    submit(page, "Take in a download", "Take in", files=file("class.zip", "not a zip"))
    expect(page.get_by_role("alert")).to_contain_text("class.zip")
    submit(page, "Take in a download", "Take in", files=file("class.zip", lms.zipped(handed_in)))
    expect(page.locator("tbody tr", has_text="Bob Ray")).to_contain_text("100")
    look(page, "lab")
    page.get_by_role("link", name="C. Dow").first.click()
    submit(page, "Settle a doubt", "Settle", owner="Cy Dow")
    expect(page.locator("tbody tr", has_text="Cy Dow")).to_contain_text("60")

    page.get_by_role("link", name="Ann Lee").click()
    expect(page.locator(".listing")).to_contain_text('"b1": [5, 5]')
    submit(page, "Override", "Set the points", task="answers.xor", score="5", reason="one sign")
    expect(page.locator(".mark")).to_contain_text("90 / 100")
    submit(page, "Grade again", "anew")
    expect(page.locator(".cards li li", has_text="Graded at")).to_have_count(4)
    look(page, "work")
    page.set_viewport_size(PHONE)
    look(page, "work-phone")
    page.get_by_role("link", name="The perceptron").click()
    look(page, "lab-phone")
    page.set_viewport_size(DESK)
    page.get_by_role("link", name="Cy Dow").click()
    retake = {"until": "20.03.2999", "cap": "74", "retake": True, "reason": "ill"}
    submit(page, "Extension or retake", "Extend", **retake)
    expect(page.get_by_text("Retake until 2999-03-20")).to_be_visible()

    page.get_by_role("link", name="The perceptron").click()
    page.get_by_role("link", name="Similarity").click()
    expect(page.locator("main")).to_contain_text("Bob Ray")
    look(page, "similarity")
    page.locator("a[href^='similarity/']").first.click()
    expect(page.locator("main")).to_contain_text("def train")
    look(page, "side-by-side")
    page.go_back()
    page.get_by_role("link", name="The perceptron").click()
    page.get_by_role("link", name="Answer keys").click()
    page.get_by_role("link", name="variant 7", exact=True).click()
    expect(page.get_by_text("Answer key, for the instructor.")).to_be_visible()
    page.go_back()
    page.go_back()
    submit(page, "Sheets for the defence", "Open the sheets")
    expect(page.locator("article")).to_have_count(3)
    page.go_back()
    submit(page, "Release", "Release the marks")
    expect(page.get_by_text("Released: 2 marks are fixed")).to_be_visible()
    submit(page, "Export", "Make the files", format="xlsx")
    look(page, "export")
    sheet = openpyxl.load_workbook(fetched(page, "gradebook.xlsx")).active
    assert [row[2] for row in sheet.values][1:] == [90, 100, 60]
