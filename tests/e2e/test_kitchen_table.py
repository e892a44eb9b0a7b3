"""Home games, settled on a phone."""

from playwright.sync_api import expect

from poker import Card
from tests.e2e.test_forms import choose_game, field, in_sight


def tap_in(app, cards):
    for card in map(Card, cards.split()):
        rank = card.rank.name.title()
        for key in (rank, card.suit.name.title()):
            app.page.get_by_role("button", name=key, exact=True).tap()


def test_a_quartered_pot(app):
    app.phone()
    page = app.open("#showdown", "Who wins?")
    choose_game(app, "Omaha hi-lo")
    tap_in(app, "As 2s Kh Kd  Ad 2d Qh Jc  3c 5h 8d Ks Jh")
    expect(app.status).to_contain_text("Player 2 is quartered")
    page.get_by_label("Bets, folds and names").check()
    for player in (1, 2):
        page.get_by_label(f"Player {player}'s bet").fill("50")
    expect(app.status).to_contain_text("Player 1 takes 75 and Player 2 takes 25")
    assert in_sight(app.status)
    picture = page.get_by_role("img", name="the high: Player 1 50; the low: Player 1 25 and")
    high, *lows = (tile.bounding_box() for tile in picture.locator(".tile").all())
    assert [round(high["height"] / low["height"]) for low in lows] == [2, 2]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_running_it_twice_with_deuces_wild(app):
    app.phone()
    page = app.open("#showdown?p=AsAd&p=KsKd&board=2c7h9dJs3c", "Player 1 wins")
    if not field(app, "Second board").is_visible():
        page.get_by_text("House rules").click()
    app.button("Pick for Second board").tap()
    tap_in(app, "2c 7h 9d Kc 4s")
    expect(app.status).to_contain_text("Player 2 wins the second board")
    app.press("One-eyed jacks", "Deuces", "One-eyed jacks")
    expect(app.detail).to_contain_text("The 2♣ stands for a king")
    expect(app.button("Deuces")).to_have_attribute("aria-pressed", "true")
    assert page.url.endswith("wild=2") or "wild=2&" in page.url
    assert page.url.count("board=2c7h9d") == 2


def test_a_joker_from_the_picker_and_no_wild_cards_in_razz(app):
    app.phone()
    page = app.open("#hand?game=draw&cards=AsAhAd2c&wild=2")
    app.button("Joker").tap()
    expect(app.status).to_contain_text("5 of a Kind (aces)")
    app.button("Take back Joker").tap()
    choose_game(app, "Razz")
    tap_in(app, "8s 5d 3c")
    assert "wild" not in page.url
    expect(app.status).to_contain_text("8-5 low")
