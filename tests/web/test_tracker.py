"""Review's filters, opponents, stars, notes and copies."""

import csv
import html
import io
import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poker import PokerError
from poker.formats.phh.writer import write_hand
from poker.formats.sharing import pack, unpack
from poker.web.review import collection
from tests.formats.test_more_formats import HANDS, IPOKER
from tests.formats.test_sites import HANDS as SITE_HANDS
from tests.formats.test_sites import TEXTS
from tests.tracker.test_finding import named
from tests.web.test_review import add, links

NOTE = "=1+1 <img src=x> \x1b[2J"


def attribute(page, name):
    return html.unescape(re.search(f'{name}="([^"]*)"', page.regions["detail"])[1])


def link_with(page, text):
    return next(link for link in links(page) if text in link)


def write_note(page, text):
    page.ask("#review", {"key": attribute(page, "data-note"), "text": text}, channel="note")


@pytest.fixture
def ipoker(page):
    return add(page, {"a.xml": IPOKER})


def test_a_filter_holds_on_every_page_and_through_a_hand(ipoker):
    address = "#review?view=hands&seat=button&kind=raised"
    assert "Up €6.35 after 1 hand" in ipoker.ask(address).text("status")
    results, hand = link_with(ipoker, "view=results"), link_with(ipoker, "hand=")
    assert "Up €6.35 after 1 hand" in ipoker.ask(results).text("status")
    assert "of this kind" in ipoker.text()
    assert address in links(ipoker.ask(attribute(ipoker.ask(hand), "data-step")))
    assert "No hand fits" in ipoker.ask("#review?cards=AA").text("status")


def test_a_stat_leads_to_its_hands(ipoker):
    steals = link_with(ipoker.ask("#review?view=habits"), "did=steal")
    assert "Up €6.35 after 1 hand" in ipoker.ask(steals).text("status")


def test_a_tap_on_the_grid_adds_a_hand_or_takes_it_away(ipoker):
    def tapped(address, hand):
        return ipoker.ask(address, {"do": "cards", "hand": hand}).messages[-1]["address"]

    assert tapped("#review?cards=AA", "KK") == "#review?cards=KK+"
    assert tapped("#review?cards=AA&seat=button", "AA") == "#review?seat=button"


def test_a_star_and_a_note_stay_text_and_reach_the_exports(ipoker):
    hand = link_with(ipoker.ask("#review?view=hands&sort=won"), "hand=")
    write_note(ipoker.ask(hand), NOTE)
    ipoker.ask(hand, ipoker.ask(hand).action("Star"))
    assert 'aria-pressed="true"' in ipoker.regions["detail"]
    starred = "#review?view=hands&starred=yes"
    assert "after 1 hand" in ipoker.ask(starred).text("status")
    assert NOTE in ipoker.text() and "<img" not in ipoker.regions["detail"]
    exported = ipoker.ask(starred, {"do": "hands"}, channel="download").download
    assert [(it["_starred"], it["_note"]) for it in tomllib.loads(exported).values()] == [
        (True, NOTE)
    ]
    sheet = ipoker.ask(starred, {"do": "hands", "format": "csv"}, channel="download").download
    (row,) = csv.DictReader(io.StringIO(sheet))
    assert (row["starred"], row["note"]) == ("yes", "'=1+1 <img src=x> [2J")


def test_opponents_are_listed_with_a_result_and_a_note(ipoker):
    said = ipoker.ask("#review?view=opponents").text()
    assert "<b>Bo</b> 3 hands on iPoker" in said and "<b>Bo" not in ipoker.regions["detail"]
    assert "Your result against them: +€5.86" in ipoker.ask(link_with(ipoker, "Cy")).text()
    write_note(ipoker, NOTE)
    assert NOTE in ipoker.ask("#review?view=opponents&name=cy").text()
    assert ipoker.text("status") == "1 opponent"


def test_the_coach_says_whom_it_reads_as_what(page):
    hand = named("3r6 4f 5f 6f 1f 2f", 1)
    add(page, {"a": "".join(write_hand(replace(hand, id=str(at)), at) for at in range(1, 101))})
    page.ask(link_with(page.ask("#review?view=hands"), "hand="))
    assert "Cy as wild" in page.text("detail")


def test_hands_without_the_user_are_counted_aloud(page):
    add(page, {"a": IPOKER, "b": TEXTS["winamax"].replace("Dealt to", "")})
    assert "Left out: 1 hand that you weren't dealt into." in page.ask("#review").text()


def test_every_winner_of_a_side_pot_is_named(page):
    add(page, {"a": TEXTS["888poker"]})
    hand = link_with(page.ask("#review?view=hands"), "hand=").partition("&step")[0]
    said = page.ask(f"{hand}&step={len(SITE_HANDS['5001'].events)}").text("status")
    assert "Bo won $2,996 and Cy won $100." in said


def test_a_copy_leaves_names_out_and_its_link_replays_on_another_device(ipoker, new_page):
    ipoker.ask(link_with(ipoker.ask("#review?view=hands&sort=won"), "hand="))
    text, link = attribute(ipoker, "data-copy"), attribute(ipoker, "data-copy-link")
    assert "Flop [Td 4c 2s] (pot €6.50): Big blind bet 3. Hero raised to 12." in text
    assert text.endswith("Hero won €12.35.")
    shown = new_page().ask(f"{link}&step=8")
    assert "You win €6.35" in shown.text("status")
    assert not re.search("Ann|Cy|Bo\\b|Elm|7000001", text + shown.text() + repr(unpack(link[15:])))


@pytest.mark.parametrize("hand", [*HANDS.values(), *SITE_HANDS.values()], ids=lambda it: it.id)
def test_a_link_holds_any_hand_whole(hand):
    shared = unpack(pack(hand))
    for field in ("events", "nets", "cards", "board", "other_boards", "hero", "game"):
        assert getattr(shared, field) == getattr(hand, field)


@given(st.text(max_size=30) | st.integers(0, 200).map(lambda end: pack(HANDS["8002"])[:end]))
def test_a_damaged_link_is_refused(packed):
    with pytest.raises(PokerError, match="cut short or damaged"):
        unpack(packed)


def test_a_large_collection_is_read_once_and_again_after_an_import(ipoker, monkeypatch):
    def reads_summaries(address):
        return any(":summaries:" in it.get("prefix", "") for it in ipoker.ask(address).messages)

    monkeypatch.setattr(collection, "FEWEST_TO_KEEP", 1)
    assert [reads_summaries(it) for it in ("#review", "#review?seat=button")] == [True, False]
    add(ipoker, {"b": TEXTS["winamax"]})
    assert "after 4 hands" in ipoker.ask("#review?view=hands").text("status")
