"""Marks that go back: the table, the CSV, the page and Gradescope's results."""

import csv
import io
import json
import os
import shutil
import subprocess
import sys
from html.parser import HTMLParser

from handing_in import EXAMPLES, FIRST_FREE, NAMES_ITSELF, grade, hand_in, says, zipped
from terminal import PATIENCE, ROOT, posix_only

HOSTILE = {
    "=<b>Ann_101_assignsubmission_file_/bot.py": FIRST_FREE,
    "Zo\xeb, \u674e_102_assignsubmission_file_/bot.py": says("<script>"),
}


def test_the_csv_has_the_exports_ids_and_is_safe_in_a_spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(hand_in(tmp_path, {"=all.zip": zipped(HOSTILE)}))
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    text = grade("=all.zip", "--side", "X", "--csv").stdout
    assert text.startswith("\ufeffpath,status,varies,shortest_loss,blunders,slow_wins,")
    ann, zoe = csv.DictReader(io.StringIO(text[1:]))
    assert ann["path"].startswith("'=all.zip") and int(ann["blunders"]) > 0
    assert (ann["student"], ann["student_id"], ann["score"]) == ("'=<b>Ann", "101", "30")
    assert ann["shortest_loss"] == "[1, 2, 3, 5, 4, 8]"
    assert (zoe["student"], zoe["blunders"], zoe["score"]) == ("Zo\xeb, \u674e", "", "0")


def test_output_is_utf_8_in_the_format_of_its_name(tmp_path):
    done = grade(
        hand_in(tmp_path, {"\xe9.py": NAMES_ITSELF}) / "\xe9.py", "--output", tmp_path / "m.csv"
    )
    assert (tmp_path / "m.csv").read_bytes().startswith("\ufeffpath,".encode())
    assert "\xe9.py".encode() in (tmp_path / "m.csv").read_bytes()
    assert done.stdout.startswith("1 submission: 1 crashed.")


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text.append(data)


def test_the_page_draws_the_lost_game_and_keeps_students_words_as_text(tmp_path):
    hand_in(tmp_path, {"all.zip": zipped(HOSTILE)})
    grade(tmp_path / "all.zip", "--side", "X", "--output", tmp_path / "report.html")
    page = Page((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert page.text.count("=<b>Ann") == 2 and "<script>" in "".join(page.text)
    assert "script" not in dict(page.tags)
    boards = [attributes["aria-label"] for tag, attributes in page.tags if tag == "svg"]
    assert (len(boards), boards[-1]) == (6, "XOXXO..O.")
    assert "Better: 4, 5, 7" in page.text


def test_the_table_has_no_control_characters_and_ends_with_a_summary():
    table = grade("\x1b[2J", "absent").stdout
    assert table.replace("\n", "").isprintable()
    assert table.endswith("\n2 submissions: 2 unreadable.\n")


def test_gradescope_gets_no_score_for_what_a_person_must_see(tmp_path):
    results = json.loads(grade(hand_in(tmp_path, {"bot.cpp": ""}), "--gradescope").stdout)
    assert "score" not in results and "bot.cpp" in results["output"]


@posix_only
def test_the_example_autograder(tmp_path):
    hand_in(tmp_path, {"submission/bot.py": FIRST_FREE, "results/.keep": ""})
    (tmp_path / "source").symlink_to(ROOT)
    python = hand_in(tmp_path, {"venv/bin/python": f'#!/bin/sh\nexec "{sys.executable}" "$@"'})
    (python / "venv/bin/python").chmod(0o755)
    script = [shutil.which("bash"), EXAMPLES / "gradescope" / "run_autograder"]
    subprocess.run(
        script, env=os.environ | {"AUTOGRADER": str(tmp_path)}, timeout=PATIENCE, check=True
    )
    results = json.loads((tmp_path / "results" / "results.json").read_text())
    assert results["score"] == 30 and "can be beaten" in results["output"]
