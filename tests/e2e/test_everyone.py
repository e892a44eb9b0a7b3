"""Every screen, empty, full and in error: accessible, legible, and no wider than the window."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from poker.site.vendored import Package
from tests.e2e.test_play import finish_hand
from tests.e2e.test_reviewing_hands import choose
from tests.formats.test_intake import zipped
from tests.formats.test_sites import TEXTS
from tests.web.test_review import calling_off

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
# Each address, with text that shows once it has finished.
SCREENS = {
    "#start": "Learn to play",
    "#hand": "What do you hold?",
    "#hand?cards=AhKh&board=Jh8h3s2c2d&pot=10&bet=5": "If they held any cards",
    "#hand?cards=KcQd&board=Kh7c2d&players=9&actions=f,f,f,f,f,6,c,f,f,9": "If they held any cards",
    "#hand?cards=KcQd&board=Kh7c2d3s9d&players=2&actions=200,c": "If they held any cards",
    "#hand?cards=AhJh8h4h4c": "Your chance of winning",
    "#hand?cards=AhJh8h4h4c2s3s": "Your chance of winning",
    "#hand?cards=AsAs": "appears twice",
    "#showdown": "Who wins?",
    "#showdown?p=AhKh&p=9s9c&p=&board=9h7h2c3d&bets=5,9,1&folded=3&name=" + "W" * 24: "outs to win",
    "#showdown?p=2457A&p=2457": "has no suit",
    "#showdown?game=omaha-hi-lo&p=As2sKhKd&p=Ad2dQhJc&board=3c5h8dKsJh&bets=9,9": "quartered",
    "#showdown?wild=2&p=Jk2s&p=AsAd&board=AhKh9c4h3d&board=AhKh9c5s5d": "stands for",
    "#odds": "What are the odds?",
    "#odds?p=AhKh&p=QQ+,T9s&p=random&p=7s7c&board=Ks7h2h&dead=2c": "each hand in the range",
    "#odds?p=AhKh&p=" + "x" * 200: "is not a hand",
    "#odds?p=AhKh&p=30%25&keep=&keep=flop.set&board=Ks7h2h9c": "each hand in the range",
    "#push-fold?hand=K7o": "is worth",
    "#push-fold?stacks=10,8,12,9&payouts=50,30,20&seat=4&after=2&hand=AKo": "could gain",
    "#push-fold?stacks=10,x": "Stack 2",
    "#icm": "If you make a deal",
    "#lists": "Judge a list",
    "#lists?list=Title%0A2457A,TTT22%0A2h3h%0A1,5,S,5,H,9,D,2,C,3,H&answers=1": "Results",
    "#play?game=holdem&seed=1": "Your turn",
    "#play?game=draw&seed=1": "This assumes",
    "#play?game=bridge": "bridge",
    "#deal": "One tap deals",
    "#drills?drill=name": "kinds learned",
    "#drills?drill=five": "kinds learned",
    "#learn": "What beats what",
    "#learn?lesson=ties": "the kicker decides",
    "#learn?lesson=position": "Seats are named",
    "#charts": "of hands",
    "#charts?players=9&seat=4&preflop=reraised": "of these hands",
    "#data": "Your data",
    "#rankings": "The games",
    "#glossary": "Poker words",
    "#review?view=hands&from=play": "No hands yet",
    "#review": "Try an example",
}
MEASURE = Path(__file__).with_name("measures.js").read_text(encoding="utf-8")
UNFOLD = "document.querySelectorAll('details').forEach((fold) => { fold.open = true })"
TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size }"


@pytest.fixture(scope="module")
def axe():
    return AXE.files(r"(axe)\.min\.js")["axe"].decode()


@pytest.fixture
def check(app, axe):
    def check_screen():
        page = app.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe)
        page.evaluate(UNFOLD)
        for scheme, width, height in (("light", 1280, 900), ("dark", 390, 844)):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            app.phone(width, height)
            found = page.evaluate("async () => (await axe.run()).violations")
            assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        app.phone(375, 553)
        assert page.evaluate(MEASURE, "small") == []
        assert page.evaluate(MEASURE, "fiddly") == []
        page.evaluate(TEXT_SIZE, "200%")
        spilling = page.evaluate(MEASURE, "spilling")
        page.evaluate(TEXT_SIZE, "")
        assert spilling == []
        # The second is a 1280 px window at 200% zoom.
        for width, height in ((320, 640), (640, 400)):
            app.phone(width, height)
            assert page.evaluate(MEASURE, "spilling") == []
        app.phone(1280, 900)

    return check_screen


@pytest.mark.parametrize("address", SCREENS, ids=lambda address: address[:40])
def test_screen(app, check, address):
    expect(app.open(address).locator("main")).to_contain_text(SCREENS[address])
    check()


def test_the_list_of_games(app, check):
    app.open("#hand", "What do you hold?")
    app.button("Game").click()
    check()
    app.press("Cancel")


def test_no_colour_needs_light_dark(site):
    """Safari 16 lacks it."""
    sheets = [data for name, data in site.items() if name.endswith(".css")]
    assert sheets
    assert not any(b"light-dark(" in sheet for sheet in sheets)


def test_the_range_editor(app, check):
    page = app.open("#odds?p=AhKh&p=QQ+,AKo:0.5")
    app.press("Range for Player 2")
    expect(page.locator("#range_count")).to_contain_text("combinations")
    check()
    app.press("Done")


def test_a_finished_hand_and_its_history(app, check):
    app.open("#play?game=draw&seed=1")
    finish_hand(app)
    for address, says in (
        ("#play?game=draw&seed=1", "Your decisions"),
        ("#review?view=hands&from=play", "Past hands"),
        ("#review?from=play&hand=1", "Your decisions"),
    ):
        app.open(address)
        expect(app.detail).to_contain_text(says)
        check()


def test_each_page_of_review(app, check):
    page = app.open("#review", "Find your leaks")
    choose(app, "hands.zip", zipped(calls=calling_off(25), notes="Not a history", **TEXTS))
    expect(app.status).to_contain_text("costliest leak: ")
    for name in ("Results", "Habits", "Hands", "Opponents", "Files", "Lessons"):
        page.get_by_role("link", name=name, exact=True).click()
        expect(page.locator(f"#page-{name.lower()}")).to_be_visible()
        check()
    page.locator("#start-72o").click()
    expect(page.locator(".tags")).to_contain_text("Starting hand: 72o")
    check()
    page.locator(".leak .hands a").first.click()
    expect(app.detail).to_contain_text("Your decisions")
    check()
