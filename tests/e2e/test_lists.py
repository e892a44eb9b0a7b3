import csv

from playwright.sync_api import expect

from tests.e2e.test_odds import longest_freeze

LINES = "5H 5C 6S 7S KD 2C 3S 8S 8D TD\n9H 9S AD 4C 2S 9D 9C KD 4H 2C\n"


def open_file(page, text):
    file = {"name": "hands.csv", "mimeType": "text/csv", "buffer": text.encode("utf-8-sig")}
    page.get_by_label("Open a file").set_input_files(file)


def test_pasting_a_list_and_checking_answers(app):
    page = app.open("#lists")
    page.get_by_label("Hands, one deal").fill(LINES)
    expect(app.status).to_contain_text("Player 1 wins: 1 · Player 2 wins: 1")
    page.get_by_label("Your own answers").fill("2\n1")
    expect(app.detail).to_contain_text("No differences in 2 answers")
    page.get_by_label("Rules").select_option("no-kickers")
    expect(app.detail).to_contain_text("first difference is at line 2")
    page.get_by_label("One deck").check()
    expect(app.alert).to_contain_text("appears twice")


def test_opening_a_file_and_downloading_the_results(app):
    page = app.open("#lists")
    open_file(page, "<i>Title</i>\r\n" + LINES.replace("\n", "\r\n") * 60)
    expect(app.status).to_contain_text("Player 1 wins: 60")
    expect(app.detail).to_contain_text("<i>Title</i>")
    app.press("Next 50")
    expect(app.detail).to_contain_text("Results 51 to 100 of 120")
    with app.download("Download CSV").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (len(rows), rows[1]["line"], rows[1]["result"]) == (121, "2", "Player 2 wins")
    app.press("Clear")


def test_a_long_list_shows_progress_and_can_be_cancelled(app):
    page = app.open("#lists")
    open_file(page, LINES * 300_000)
    expect(page.get_by_role("progressbar", name="Progress")).to_be_visible()
    assert 0 < longest_freeze(page) < 100
    app.press("Cancel")
    expect(app.status).to_contain_text("Cancelled")
    app.press("Clear")
