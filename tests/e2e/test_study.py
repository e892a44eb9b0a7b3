"""Ranges on Odds, the range editor, and push or fold."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.test_forms import PHONES, field, in_sight

FLOP = "#odds?p=AhAd&p=KK,QQ,AKs,QhJh&board=Kh7h2c"


def tick(app, name):
    return app.page.get_by_role("checkbox", name=f"Keep {name}")


def filled(grid, mark='[style*="--weight"]'):
    return grid.locator(mark).evaluate_all(
        "(cells) => cells.map((cell) => cell.dataset.cell ?? cell.dataset.hand)"
    )


def open_editor(app, address, player="Player 2"):
    page = app.open(address)
    app.press(f"Range for {player}")
    expect(page.locator("#cell-AA")).to_be_visible()
    return page.get_by_label("Range text")


def test_narrowing_street_by_street_and_reopening_the_link(app):
    page = app.open(FLOP, "exact")
    grid = page.locator(".breakdown .range-grid")
    expect(app.button("Set")).to_have_text("Set 3 25.0%")
    app.button("Flush draw").click()
    assert filled(grid, ".lit") == ["QJs"]

    tick(app, "set on the flop").check()
    tick(app, "flush draw on the flop").check()
    expect(app.detail).to_contain_text("Keeping 4 of 12 combinations")
    assert filled(grid) == filled(page.locator("#form .range-grid")) == ["KK", "QJs"]
    expect(tick(app, "flush draw on the flop")).to_be_focused()
    expect(app.status).to_contain_text("Player 2's range is narrowed")

    field(app, "Board").fill("Kh7h2c3h")
    tick(app, "flush on the turn").check()
    # Against the flush, only the seven hearts that are left save the aces: 7 rivers of 44.
    expect(app.status).to_contain_text("You 15.91%")
    app.press("Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    app.open("#hand")
    page.goto(link)
    expect(app.status).to_contain_text("You 15.91%")
    expect(tick(app, "set on the flop")).to_be_checked()
    tick(app, "flush on the turn").uncheck()
    expect(app.status).to_contain_text("176 deals")
    tick(app, "set on the flop").click()
    expect(app.status).to_contain_text("You 15.91%")
    expect(tick(app, "set on the flop")).to_have_count(0)
    expect(tick(app, "flush draw on the flop")).to_be_checked()


def test_ticks_that_leave_nothing_can_be_taken_back(app):
    app.open(FLOP + "&keep=&keep=flop.straight")
    expect(app.alert).to_contain_text("No hand in Player 2's range")
    tick(app, "straight on the flop").click()
    expect(app.status).to_contain_text("You have the best chance")


@pytest.mark.parametrize("size", PHONES)
def test_the_answer_and_the_grid_stay_in_view_while_rows_are_ticked(app, size):
    app.phone(*size)
    page = app.open("#odds?p=AhAd&p=40%25&board=Kh7h2c", "exact")
    tick(app, "weak pair on the flop").check()
    expect(app.status).to_contain_text("narrowed")
    expect(app.detail).to_contain_text("each hand in the range")
    assert in_sight(app.status)
    assert in_sight(page.locator(".breakdown .range-grid"))
    assert in_sight(tick(app, "weak pair on the flop"))
    expect(page.locator("#detail details[open]")).to_have_count(1)


def test_odds_calls_you_you(app):
    app.open("#odds?p=AsAh&p=KK&board=2c7d9h", "You have the best chance")
    expect(app.detail).to_contain_text("Your equity after the next card")
    expect(app.page.locator("main")).not_to_contain_text("Player 1")
    app.open("#odds?p=AsAh&p=AsKd")
    expect(app.alert).to_contain_text("in your hand and in Player 2's hand")


def test_a_painted_range_shows_as_a_grid_and_the_picker_passes_it_by(app):
    text = open_editor(app, "#odds", "You")
    app.page.locator("#cell-KK").tap()
    expect(text).to_have_value("KK")
    app.press("Done", "Ace of Spades")
    expect(field(app, "Player 2")).to_have_value("As")
    expect(field(app, "You")).to_have_value("KK")
    picture = app.button("Change the grid for You")
    expect(picture).to_be_visible()
    assert filled(picture) == ["KK"]
    expect(app.button("Pick for You")).to_have_count(0)


def test_the_grid_follows_every_edit(app):
    text = open_editor(app, "#odds?p=AhKh,&p=QQ+,zz")
    grid, alert = app.page.locator("#range_grid"), app.page.locator("#range_alert")
    expect(alert).to_contain_text("zz")
    text.fill("QQ+")
    expect(alert).to_be_hidden()
    assert filled(grid) == ["AA", "KK", "QQ"]
    text.fill("QQ+ x")
    expect(alert).to_be_visible()
    assert filled(grid) == []
    app.page.locator("#cell-22").tap()
    expect(text).to_have_value("22")
    app.page.locator("#notice").get_by_role("button", name="Undo").click()
    expect(text).to_have_value("QQ+ x")
    text.fill("7s 2d")
    expect(app.page.locator("#cell-72o")).to_have_attribute("aria-pressed", "mixed")


def test_saving_and_deleting_report_in_view_and_can_be_undone(app):
    app.phone(375, 553)
    text = open_editor(app, "#odds?p=AhKh&p=QQ+")
    notice = app.page.locator("#notice")

    def reports(button, words, *, undo=False):
        app.press(button)
        expect(notice).to_contain_text(words)
        assert in_sight(notice.locator("p"))
        if undo:
            notice.get_by_role("button", name="Undo").click()

    app.page.get_by_label("Name").clear()
    reports("Save range", "name first")
    app.page.get_by_label("Name").fill("Tight")
    reports("Save range", 'Saved "Tight"')
    text.fill("22+")
    reports("Save range", 'Replaced "Tight"', undo=True)
    reports("Delete Tight", 'Deleted "Tight"', undo=True)
    reports("Clear range", "cleared", undo=True)
    expect(text).to_have_value("22+")
    app.press("Tight")
    expect(text).to_have_value("QQ+")
    assert in_sight(app.button("Done"))
    app.press("Done")


def test_push_or_fold(app):
    app.phone()
    page = app.open("#push-fold", "Push 58.3% of hands, and call with 37.4%")
    expect(page.get_by_role("slider")).to_have_value("10")
    page.locator("#call-K2o").tap()
    expect(app.status).to_contain_text("K2o: push. Against a push, fold.")
    assert in_sight(app.status)
    page.keyboard.press("ArrowUp")
    expect(page.locator("#call-K3o")).to_be_focused()
    page.get_by_role("slider").fill("3")
    expect(app.status).to_contain_text("K2o: push. Against a push, call.")
    expect(page).to_have_url(re.compile(r"#push-fold\?stack=3&hand=K2o$"))
    page.get_by_role("link", name="Practise it").click()
    app.press("Fold")
    expect(app.status).to_contain_text("than folding")
