import re
from decimal import Decimal

import pytest

from poker import read_hands
from poker.cards.card import write_cards
from poker.formats.decoding import PART
from poker.formats.intake import Intake
from tests.formats.test_sites import MORE_TEXTS

HANDS = {hand.id: hand for text in MORE_TEXTS.values() for hand in read_hands(text).hands}
IPOKER = MORE_TEXTS["ipoker"]


@pytest.mark.parametrize(
    ("number", "nets", "hero", "cards"),
    [
        ("7000001", {"<b>Bo</b>": "-.50", "=Cy": "-6", "Ann": "6.35"}, 2, "AsTh"),
        ("7000002", {"=Cy": "-.50", "Ann": "-1", "<b>Bo</b>": "1.50"}, 1, "7c2d"),
        ("8001abc", {"Player1": "-.10", "Player2": "-10", "Hero": "9.10"}, 2, "KcKd"),
        ("8002", {"Bo": "-100", "Cy": "-100", "Ann": "200"}, 2, "AsAh"),
        ("9001", {"0a1b": "-.06", "2c3d": ".50", "Hero": "-.51"}, 2, "QsJs"),
        ("9100", {"Big Hand #1": "-1", "Ann": "1"}, 1, "9s9d"),
        ("9200", {"Bo": "-.10", "Ann": "-.10"}, 1, "AsAd"),
    ],
)
def test_the_players_and_what_each_won(number, nets, hero, cards):
    hand = HANDS[number]
    assert list(zip(hand.names, hand.nets)) == [(name, Decimal(net)) for name, net in nets.items()]
    assert (hand.hero, write_cards(hand.cards[hero])) == (hero, cards)


@pytest.mark.parametrize(
    ("number", "big_blind", "origin"),
    [
        ("7000001", "1", ("iPoker", "Elm, 12", "2025-03-09T20:00:00", "EUR", "", "")),
        ("8001abc", ".25", ("partypoker", "Oak", "2025-03-10T11:01:17", "USD", "", "")),
        (
            "8002",
            "20",
            ("partypoker", "Ash (55) Table #1", "2016-07-24T19:32:00", "", "55", "1 USD"),
        ),
        ("9001", ".1", ("CoinPoker", "4", "2025-04-01T10:00:00", "USDT", "", "")),
        ("9100", "1", ("PPPoker", "Club", "2025-06-21T17:47:21", "USD", "", "")),
        ("9200", ".2", ("Elm Club", "Fir", "2025-05-23T02:32:54", "USD", "", "")),
    ],
)
def test_the_heading(number, big_blind, origin):
    hand = HANDS[number]
    assert (hand.limit, hand.big_blind, hand.origin) == ("no-limit", Decimal(big_blind), origin)


def test_a_cash_out_a_finish_and_a_second_run():
    assert HANDS["8001abc"].players[1].cashed == Decimal("5.60")
    assert HANDS["8002"].players[1].finish.place == 3
    assert list(map(write_cards, HANDS["9200"].other_boards)) == ["2c7h9dJcKh"]


def test_an_old_ipoker_win_includes_the_uncalled_bet():
    """A bet so small could pass for rake, were it read the other way."""
    small = IPOKER.replace('"€12"', '"€3,50"').replace('bet="€15"', 'bet="€6,50"')
    assert read_hands(small).hands[0].nets[2] == Decimal("6.35")
    old = re.sub("<client_version>.*?</client_version>", "", small)
    assert read_hands(old).hands[0].nets[2] == Decimal("5.85")


def test_an_ipoker_tournament_has_its_finish_in_the_last_hand():
    facts = "<tournamentcode>4</tournamentcode><totalbuyin>€5</totalbuyin>"
    facts += "<place>1</place><win>€10</win>"
    text = IPOKER.replace("<mode>", f"{facts}<mode>").replace("€12,35", "€12,50")
    hands = read_hands(text).hands
    assert {hand.origin[3:] for hand in hands} == {("", "4", "5 EUR")}
    assert [hand.players[hand.hero].finish[:2] for hand in hands] == [(0, 0), (0, 0), (1, 10)]


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("ipoker", 'bet="€6"', 'bet="€7"', "puts in 6, where its total is 7"),
        ("ipoker", "€12,35", "€2,35", "doesn't add up"),
        ("ipoker", 'type="5"', 'type="99"', 'unknown type "99"'),
        ("ipoker", 'chips="€80"', 'chips="-80"', "not an amount"),
        ("ipoker", "D10 C4", "&flop;", "XML is damaged: undefined entity"),
        ("ipoker", "D10 C4", "<a>" * 5000 + "</a>" * 5000, "nested more than 8"),
        ("ipoker", "D10 C4", " " * 100_000, "more than 100,000 characters"),
        ("partypoker", "Rake: $1.0", "Rake: $0.9", "doesn't add up"),
        ("partypoker", "Ann wins 300 chips from the main pot", "", "cut off"),
        ("coinpoker", " | Splash Fee ₮0.02", "", "doesn't add up"),
        ("ohh", '"rake": 0.2', '"rake": 0.1', "doesn't add up"),
        ("ohh", '"Fir"', "[" * 20_000 + "]" * 20_000, "nested more than 20"),
        ("ohh", '"Fir"', "[]", "wrong kind of value"),
        ("ohh", "30.0", "NaN", "not an amount"),
        ("ohh", "30.0", "1e999999", "not an amount"),
        ("ohh", '"pots"', '"pits"', 'lacks the field or player "pots"'),
        ("ohh", '"Holdem"', '"Stud"', "only hold'em and Omaha"),
    ],
    ids=lambda it: it[:20],
)
def test_a_wrong_hand_is_skipped_with_its_cause(name, old, new, cause):
    found = read_hands(MORE_TEXTS[name].replace(old, new, 1))
    assert [cause in message for message in found.skipped] == [True]
    assert len(found.hands) == len(read_hands(MORE_TEXTS[name]).hands) - 1


def test_an_entity_that_a_document_defines_is_never_expanded():
    defined = IPOKER.replace("<session", '<!DOCTYPE session [<!ENTITY a "D10">]><session')
    assert "undefined entity" in read_hands(defined.replace("D10", "&a;")).skipped[0]


@pytest.mark.parametrize("name", ["ipoker", "ohh"])
def test_a_long_file_is_read_in_parts_with_its_lines_counted(name):
    text = MORE_TEXTS[name]
    start, end = (text.index("<game "), text.index("</session>")) if name == "ipoker" else (0, None)
    times = 3 * PART // len(text)
    text = text[:start] + text[start:end] * times + text[start:][:200]
    data, intake = text.encode(), Intake()
    file = intake.file("a")
    parts = [*(data[at : at + PART] for at in range(0, len(data), PART)), b""]
    whole = read_hands(text)
    assert [hand for part in parts for hand in file.feed(part) if hand] == whole.hands
    assert len(whole.hands) == times * len(read_hands(MORE_TEXTS[name]).hands)
    assert intake.reports == [f"a: {whole.skipped[0]}"]
