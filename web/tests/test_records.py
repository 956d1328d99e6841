"""Records go in by a paste or a file, and out as a download."""


def test_a_record_is_pasted_saved_and_chosen_again(phone, tmp_path):
    phone.page.once("dialog", lambda box: box.accept("Piskvorky 20x20, 7:7, 0 20,1,0 1,20,3 -1"))
    phone.press("My games", "Open a record", "Paste").reach("Review")
    cells = phone.cells
    assert (len(cells), cells[19], cells[380]) == (400, "X", "O")
    with phone.page.expect_download() as download:
        phone.press("Save SGF")
    assert download.value.suggested_filename.endswith(".sgf")
    download.value.save_as(tmp_path / "game.sgf")

    phone.press("More", "Back").reach("MyGames")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Open a record", "File")
    chooser.value.set_files(tmp_path / "game.sgf")
    phone.reach("Review")
    assert phone.cells == cells
    assert phone.saved.finished_games == phone.saved.unfinished_games == []
