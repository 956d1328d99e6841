"""Exports, zips and folders: every student gets one row, and nothing is passed over unnamed."""

import pytest
from handing_in import NAMES_ITSELF, grade, graded, hand_in, rows_of, says, zipped
from terminal import posix_only

from game.grading.hand_ins.files import MAX_BYTES, MAX_FILES

USES_HELPER = "import helper\ndef choose(board, mark): raise KeyError(helper.WORD)"
HELPER = "WORD = 'latest'"
NAME = "Zo\xeb \u674e"
EXPORTS = {
    "canvas": {
        "leeann_101_5001_bot.py": says("first"),
        "leeann_101_5002_helper.py": HELPER,
        "leeann_LATE_101_6001_bot-1.py": USES_HELPER,
        "zo\xeb\u674e_102_5003_work.zip": zipped({"work/deep/ai.py": says("zipped")}),
        "ray_103_link.html": "<a>",
    },
    "moodle": {
        "Ann Lee_101_assignsubmission_file_/bot.py": USES_HELPER,
        "Ann Lee_101_assignsubmission_file_/helper.py": HELPER,
        "Ann Lee_101_assignsubmission_onlinetext_/onlinetext.html": "Sorry",
        f"{NAME}_102_assignsubmission_file_work.zip": zipped({"ai.py": says("zipped")}),
        "Ray_103_assignsubmission_onlinetext/onlinetext.html": "<a>",
    },
    "blackboard": {
        "HW_1_101_attempt_2026-10-01-09-00-00_other.py": says("first"),
        "HW_1_101_attempt_2026-10-02-09-00-00.txt": "Name: Ann Lee (101)\r\nAssignment: HW_1",
        "HW_1_101_attempt_2026-10-02-09-00-00_bot.py": USES_HELPER,
        "HW_1_101_attempt_2026-10-02-09-00-00_helper.py": HELPER,
        "HW_1_102_attempt_2026-10-01-10-00-00.txt": f"Name: {NAME} (102)\n",
        "HW_1_102_attempt_2026-10-01-10-00-00_work.zip": zipped({"ai.py": says("zipped")}),
        "HW_1_103_attempt_2026-10-01-11-00-00.txt": "Name: Ray (103)\n",
    },
}


@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_gives_each_student_a_row_for_the_latest_attempt(tmp_path, system, packed):
    files = {"all.zip": zipped(EXPORTS[system])} if packed else EXPORTS[system]
    rows = rows_of(hand_in(tmp_path, files) / ("all.zip" if packed else ""))
    ann, zoe, ray = sorted(rows, key=lambda row: row["student_id"])
    assert [row["student_id"] for row in (ann, zoe, ray)] == ["101", "102", "103"]
    assert "latest" in ann["error"] and "zipped" in zoe["error"]
    assert zoe["student"] == ("zo\xeb\u674e" if system == "canvas" else NAME)
    assert (ray["status"], ray["score"]) == ("unreadable", None)
    assert ("earlier attempt" in str(ann["not_graded"])) == (system != "moodle")


def test_anonymous_work_has_an_id_and_a_renamed_second_attempt_counts(tmp_path):
    files = {"anon_aB3x9_5001_z.py": says("first"), "LATE_anon_aB3x9_6001_a.py": says("latest")}
    (row,) = rows_of(hand_in(tmp_path, files))
    assert (row["student"], row["student_id"]) == (None, "aB3x9")
    assert "latest" in row["error"] and row["not_graded"] == ["z.py (not run)"]


def test_a_bad_zip_is_refused_and_harms_no_other_row(tmp_path):
    locked = bytearray(zipped({"a.py": NAMES_ITSELF}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    huge = bytearray(zipped({"a.py": NAMES_ITSELF}))
    size = huge.index(b"PK\x01\x02") + 24
    huge[size : size + 4] = (MAX_BYTES + 1).to_bytes(4, "little")
    bad = {
        "leaves its folder": zipped({"../../../evil.py": NAMES_ITSELF}),
        "/evil.py leaves": zipped({f"{tmp_path.as_posix()}/evil.py": ""}),
        "2,000 files": zipped({f"{number}.txt": "" for number in range(MAX_FILES + 1)}),
        "100 MB": bytes(huge),
        "password": bytes(locked),
        "cannot be opened": b"PK\x03\x04\0",
        "a zip within": zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({})})})}),
    }
    files = {f"s_{100 + n}_{500 + n}_work.zip": data for n, data in enumerate(bad.values())}
    files["z_200_600_bot.py"] = says("fine")
    *refused, good = rows_of(hand_in(tmp_path, {"all.zip": zipped(files)}) / "all.zip")
    for cause, row in zip(bad, refused, strict=True):
        assert cause in row["error"] and row["score"] is None
    assert "fine" in good["error"]
    assert [file.name for file in tmp_path.iterdir()] == ["all.zip"]


CLASSES = {
    "a file and a folder": (["bot.py", "ann/bot.py"], ["ann", "bot.py"]),
    "odd names": (
        ["ann.py", "work.py.txt", "tess_test.py"],
        ["ann.py", "tess_test.py", "work.py.txt"],
    ),
    "one is readable": (["ann/bot.py", "bob/essay.docx", "cy/bot.cpp"], ["ann", "bob", "cy"]),
    "a starter": (["bot.py", "ann_bot.py"], ["ann_bot.py", "bot.py"]),
    "numbered": (["hw_1_2_ann.py", "hw_1_3_bob.py"], ["hw_1_2_ann.py", "hw_1_3_bob.py"]),
    "a course's prefix": (
        ["cs1_2026_101_a.py", "cs1_2026_102_b.py"],
        ["cs1_2026_101_a.py", "cs1_2026_102_b.py"],
    ),
    "a screenshot": (["bot.py", "Screenshot_20261005_101500_Chrome.png"], ["class"]),
    "sections": (
        ["am/ann/b.py", "am/bob/b.py", "late/cy.py", "late/di.py"],
        ["ann", "bob", "cy.py", "di.py"],
    ),
    "versions": (["ann/v1/b.py", "ann/v2/b.py", "bob/b.py"], ["ann", "bob"]),
    "unlucky names": (
        ["Bin/b.py", "cy/b.txt", "marig.py", "marigold.py"],
        ["Bin", "cy", "marig.py", "marigold.py"],
    ),
    "wrapped": (["unzipped/ann/bot.py", "unzipped/bob.py"], ["ann", "bob.py"]),
    "one student": (["bot.py", "bot_old.py", "old/bot.py", "report.pdf"], ["class"]),
}


@pytest.mark.parametrize(("names", "rows"), CLASSES.values(), ids=CLASSES)
def test_a_plain_folder(tmp_path, names, rows):
    folder = hand_in(tmp_path / "class", dict.fromkeys(names, NAMES_ITSELF))
    assert list(graded(folder)) == rows


def test_a_starter_file_hides_nobody_and_is_named(tmp_path):
    files = {f"{name}_10{n}_tictactoe.py": "def minimax(" for n, name in enumerate("abc")}
    done = grade(hand_in(tmp_path, files | {"tictactoe.py": NAMES_ITSELF}))
    assert done.stdout.endswith("3 submissions: 3 unreadable.\n") and done.returncode == 1
    assert "tictactoe.py, which is no student's work" in done.stderr


def test_one_student_cannot_import_anothers_file(tmp_path):
    files = {"ann.py": "import bob\n" + NAMES_ITSELF, "bob.py": says("bob"), "cy.py": says("cy")}
    assert "No module named 'bob'" in graded(hand_in(tmp_path, files))["ann.py"]["error"]


def test_a_file_gets_the_package_beside_it(tmp_path):
    source = USES_HELPER.replace("import helper", "from engine import helper")
    hand_in(tmp_path, {"j.lee.py": source, "engine/helper.py": HELPER})
    (row,) = rows_of(tmp_path / "j.lee.py")
    assert "latest" in row["error"] and row["student"] == "j.lee"


@posix_only
def test_a_link_is_not_followed(tmp_path):
    hand_in(tmp_path, {"answer.py": says("secret"), "ann/notes.txt": ""})
    (tmp_path / "ann" / "bot.py").symlink_to(tmp_path / "answer.py")
    (row,) = rows_of(tmp_path / "ann")
    assert "is a link" in row["error"]
