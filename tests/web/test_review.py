import csv
import html
import io
import re
import shutil
from pathlib import Path

import pytest

import poker
from poker import PokerError, read_hands
from poker.web.review import importing
from poker.web.store import cache
from tests.formats.test_intake import zipped
from tests.formats.test_phh import DEALT, phh
from tests.formats.test_sites import TEXTS

EXAMPLE = Path(__file__).parents[2] / "static/example-hands.zip"
SHOVE = [
    "d dh p1 ????",
    "d dh p2 ????",
    "d dh p3 7c2d",
    "p3 cbr 2.5",
    "p1 cbr 100",
    "p2 f",
    "p3 cc",
]
RUN_OUT = ["p1 sm AsAd", "d db KcQh9d", "d db 5c", "d db 3s"]


def calling_off(hands):
    """With the worst hand there is, for 100 big blinds."""
    blinds = "[0.5, 1, 0]"
    more = "hand = {}\ncurrency = 'USD'\n"
    return "".join(
        f"[{at}]\n{phh(*SHOVE, *RUN_OUT, blinds=blinds, more=more.format(at))}"
        for at in range(1, hands + 1)
    )


def add(page, files, action=None):
    return page.ask("#review", action, channel="import", files=files)


def links(page):
    return [html.unescape(it) for it in re.findall(r'href="(#[^"]*)"', page.regions["detail"])]


def test_the_empty_screen_offers_an_example(page):
    assert "Try an example" in page.ask("#review").text("detail")
    assert "Export hands" in page.ask("#review?view=hands&from=play").text("detail")


def test_a_hand_is_counted_once_and_an_import_can_be_removed(page):
    assert add(page, {"a.txt": TEXTS["winamax"]}).notices == ["Added 1 hand."]
    add(page, {"b.zip": zipped(one=TEXTS["winamax"], two=TEXTS["pokerstars"])})
    assert page.notices == ["Added 3 hands. Left out: 1 hand already counted."]
    assert "Up €11.15 after 2 hands" in page.ask("#review?view=results").text("status")
    page.ask("#review?view=files", page.ask("#review?view=files").action("Remove"))
    assert page.notices == ["Removed 0 hands from a.txt. Kept: 1 hand that other imports hold."]
    assert "4 hands on this device" in page.text("status")
    assert "Up €11.15 after 2 hands" in page.ask("#review?view=results").text("status")
    page.ask("#review?view=files", page.ask("#review?view=files").action("Remove"))
    assert add(page, {"a.txt": TEXTS["winamax"]}).notices == ["Added 1 hand."]


def test_what_is_left_out_is_named_with_its_file_and_line(page):
    cut = TEXTS["pokerstars"].replace("Total pot 335", "Total pot 5")
    said = add(page, {"stars.txt": cut, "photo.png": b"\x89PNG", ".DS_Store": b"\0"}).text(
        "importing"
    )
    assert "Added 2 hands. Left out: 1 hand that couldn't be read, 1 file that" in said
    assert "stars.txt: Line 38: It doesn't add up" in said
    assert 'role="alert"' in add(page, {"photo.png": b"\x89PNG"}).regions["importing"]


def test_too_much_is_refused_before_it_is_read(page, monkeypatch):
    page.ask("#review", channel="import", files={"big.txt": 400_000_000})
    assert "400 MB of text, and the most at one time is 300 MB" in page.text("importing")
    monkeypatch.setattr(importing, "MOST_HANDS", 2)
    assert (
        "Added 2 hands. This device keeps 2 hands at most"
        in add(page, {"a": calling_off(3)}).text()
    )


def test_cancelling_adds_nothing(page, monkeypatch):
    monkeypatch.setattr(importing, "_BATCH", 1)
    monkeypatch.setattr("poker.web.runtime.conversation.SLICE_SECONDS", 0)
    files = {"a": TEXTS["pokerstars"], "b": TEXTS["ignition"]}
    for message in page.asking("#review", channel="import", files=files):
        page.stopped |= message["type"] == "Commit"
    assert (page.notices, list(page.stored)) == (["Cancelled. No hands were added."], ["revision"])


def test_a_full_device_says_so(page):
    page.store.full = True
    assert (
        "No hands were added. This browser's storage has no room"
        in add(page, {"a": calling_off(1)}).text()
    )


def test_it_asks_once_who_the_user_is(page):
    log = re.sub(".*shows a.*\n", "", TEXTS["pokernow"])
    assert "Which player are you?" in add(page, {"log.csv": log}).ask("#review").text("status")
    assert "Up 9 chips after 2 hands" in page.ask("#review", page.action("Annie")).text("status")
    add(page, {"next.csv": log.replace("2024-09-01", "2024-09-08")})
    assert "Up 18 chips after 4 hands" in page.ask("#review").text("status")


def test_a_leak_leads_to_its_worst_hand_and_to_a_drill(page):
    add(page, {"few": calling_off(24)}).ask("#review")
    assert "Too few hands" in page.text("status")
    add(page, {"more": calling_off(25)}).ask("#review")
    assert "costliest leak: playing weak hands against a raise" in page.text("status")
    assert "25 times" in page.text("detail")
    hand, drill = (next(it for it in links(page) if key in it) for key in ("step=", "drill="))
    assert "You called 97.5, all-in. Mistake" in page.ask(hand).text("coach_line")
    assert "Ace of Spades" not in page.regions["detail"]
    assert "Ace of Spades" in page.ask(re.sub(r"step=\d+", "step=6", hand)).regions["detail"]
    call, fold = page.ask(drill).action("Call"), page.action("Fold")
    assert "That is a mistake" in page.ask(drill, call).text("status")
    assert "Well played" in page.ask(drill, fold).text("status")
    assert page.action("Next spot")["to"].endswith("spot=2&right=1")
    assert "7 of 10 played well" in page.ask(f"{drill}&spot=11&right=7").text("status")


def test_findings_are_kept(page, monkeypatch):
    add(page, {"a": calling_off(2)}).ask("#review")
    monkeypatch.setattr("poker.tracker.leaks.decisions", None)
    monkeypatch.setattr("poker.tracker.leaks.luck_of", None)
    assert "unlucky" in page.ask("#review?view=results").text("status")
    assert "cost" in page.ask("#review?view=hands").text("detail")


@pytest.fixture(scope="module")
def every_site(new_page):
    return add(new_page(), TEXTS).ask("#review")


@pytest.mark.parametrize(
    ("choices", "nets"),
    [
        ("sort=pot&pot=50", "+$1,996 +€4.80"),
        ("seat=the%20button&sort=won", "+$23 +€4.80 +210 0"),
        ("date=2024-03&sort=oldest", "+€4.80 +210 +$23"),
        ("stakes=0.25%20USD", "+$0.10 +$3.37"),
    ],
)
def test_hands_are_sorted_and_filtered(every_site, choices, nets):
    shown = every_site.ask(f"#review?view=hands&{choices}").regions["detail"]
    assert re.findall(r"<b[^>]*>([^<]*)<span", shown) == nets.split()


def test_every_page_and_every_step_can_be_drawn(every_site):
    hands = [it for it in links(every_site.ask("#review?view=hands")) if "hand=" in it]
    assert len(hands) == 11
    pages = ["results&unit=blinds", "results&purse=EUR", "habits", "habits&game=omaha", "files"]
    for address in [f"#review?view={view}" for view in pages]:
        assert not every_site.ask(address).text("alert")
    for address in (re.sub("&step=.*", "", hand) for hand in hands):
        while step := re.search(
            r'id="step-arrowright"[^>]* data-step="([^"]*)"',
            every_site.ask(address).regions["detail"],
        ):
            address = html.unescape(step[1])
        assert re.match("You (win|lose|break even)", every_site.text("status"))


def test_the_export_reads_back_and_is_not_counted_again(every_site):
    exported = every_site.ask("#review", {"do": "hands"}, channel="download").download
    assert read_hands(exported).hands == [
        h for text in TEXTS.values() for h in read_hands(text).hands if not h.other_boards
    ]
    assert "10 hands already counted" in add(every_site, {"a.phhs": exported}).notices[0]


def test_names_stay_text_in_the_page_and_in_a_csv(page):
    name = "=1+1;<img src=x>"
    add(
        page,
        {
            "<b>.phh": phh(
                *DEALT[:2], "d dh p3 ????", "p3 f", "p1 f", more=f"players = ['{name}', 'b', 'c']"
            )
        },
    )
    (hand,) = (it for it in links(page.ask("#review?view=hands")) if "hand=" in it)
    assert "<img" not in "".join(page.ask(hand).regions.values())
    assert name in page.text("detail")
    table = page.ask("#review", {"do": "hands", "format": "csv"}, channel="download").download
    (row,) = csv.DictReader(io.StringIO(table))
    assert (row["player"], row["won"], row["seat"]) == ("'=1+1 <img src=x>", "-1", "small blind")


def test_the_example_goes_when_real_hands_come(page):
    add(page, {"example.zip": EXAMPLE.read_bytes()}, action={"do": "example"})
    assert page.notices == ["Added 150 hands."]
    add(page, {"a": TEXTS["winamax"]})
    assert "1 hand on this device" in page.ask("#review?view=files").text("status")


def test_the_example_stays_out_of_the_users_own_figures(page):
    add(page, {"example.zip": EXAMPLE.read_bytes()}, action={"do": "example"})
    page.ask("#play?seed=1", page.ask("#play?seed=1").action("Fold"))
    assert "after 1 hand" in page.ask("#review?view=results").text("status")
    assert "1 hand on this device" in page.ask("#data").text("status")
    exported = page.ask("#review", {"do": "hands"}, channel="download").download
    assert len(read_hands(exported).hands) == 1


def test_a_failed_analysis_is_reported_and_tried_again(page, monkeypatch):
    def refuse(*_):
        raise PokerError("No.")

    add(page, {"a": calling_off(25)})
    with monkeypatch.context() as patched:
        patched.setattr("poker.tracker.leaks.decisions", refuse)
        patched.setattr("poker.tracker.leaks.luck_of", refuse)
        assert "25 hands that the coach couldn't judge" in page.ask("#review").text("detail")
        assert "No leaks" not in page.text("status")
        assert "25 all-ins couldn't be worked out" in page.ask("#review?view=results").text()
    assert "costliest leak" in page.ask("#review").text("status")
    assert "unlucky" in page.ask("#review?view=results").text("status")


def test_findings_go_with_the_coach_that_made_them(page, monkeypatch):
    assert "cost " in add(page, {"a": calling_off(1)}).ask("#review?view=hands").text("detail")
    monkeypatch.setattr("poker.tracker.leaks.decisions", lambda *_: [])
    monkeypatch.setattr(cache, "ENGINE", "another")
    assert "cost " not in page.ask("#review?view=hands").text("detail")


@pytest.mark.parametrize("changed", ["coach/fitted.bin", "coach/advice.py", "odds/equity.py"])
def test_the_engines_fingerprint_covers_its_code_and_data(tmp_path, changed):
    copy = shutil.copytree(Path(poker.__file__).parent, tmp_path / "poker")
    assert cache.engine_fingerprint(copy) == cache.ENGINE
    (copy / changed).write_bytes((copy / changed).read_bytes() + b"\n")
    assert cache.engine_fingerprint(copy) != cache.ENGINE


def test_with_mixed_stakes_the_words_follow_the_graph(page):
    """Seven-deuce has 12% against aces: two wins at $1 are +351 blinds of luck, or $351, and one
    loss at $100 is −24 blinds, or −$2,400."""
    winning = ["p1 sm AsAd", "d db 7d7h9d", "d db 5c", "d db 3s"]
    more = "hand = {}\ncurrency = 'USD'\n"
    small = [phh(*SHOVE, *winning, blinds="[0.5, 1, 0]", more=more.format(n)) for n in (1, 2)]
    large = phh(*SHOVE, *RUN_OUT, blinds="[50, 100, 0]", more=more.format(3))
    large = re.sub(r"(starting_stacks|min_bet) = .*\n", "", large).replace("cbr 100", "cbr 10000")
    large = large.replace("cbr 2.5", "cbr 250") + "starting_stacks = [10000, 10000, 10000]\n"
    add(page, {"1": small[0], "2": small[1], "3": large + "min_bet = 100\n"})
    said = page.ask("#review?view=results").text("status")
    assert re.match(r"Down \$9,798 .*You were unlucky: .* \$2,0\d\d less", said)
    said = page.ask("#review?view=results&unit=blinds").text("status")
    assert re.match(r"Up 102 big blinds .*You were lucky: .* 3[23]\d big blinds more", said)


@pytest.mark.parametrize("view", ["lessons", "results", "habits", "hands", "files"])
def test_a_page_is_the_same_after_waiting_for_the_coach(page, view):
    add(page, {"night.txt": calling_off(3)})
    waited = page.ask(f"#review?view={view}").text("detail")
    assert waited == page.ask(f"#review?view={view}").text("detail")
