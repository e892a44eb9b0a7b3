import re
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest

from poker.cards.card import write_cards
from poker.errors import PokerError
from poker.formats.hand_files import read_hands
from poker.formats.hand_json import hand_from_plain, hand_to_plain
from poker.formats.intake import Intake
from poker.formats.phh.writer import write_hand
from poker.table.replay import turns_of
from scripts.pokerstars_text import pokerstars_text
from tests.table.playing import play_out, random_sitting

FOLDER = Path(__file__).parent / "histories"
TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.iterdir())}
HANDS = {hand.id: hand for text in TEXTS.values() for hand in read_hands(text).hands}
MORE_TEXTS = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(FOLDER.with_name("more_histories").iterdir())
}
every_site = pytest.mark.parametrize("text", (TEXTS | MORE_TEXTS).values(), ids=TEXTS | MORE_TEXTS)


@pytest.mark.parametrize(
    ("number", "nets", "hero", "cards"),
    [
        (
            "1001",
            {"Ann": "-.25", "Ann: folds": "23.70", "(Zoë)": "-30.25", "Dealt": "4.80"},
            3,
            "QhQd",
        ),
        ("1002", {"Bo": "-125", "Cy": "-85", "Ann": "210"}, 2, "KhKd"),
        ("1003", {"Bo": "-40", "Ann": "38"}, 1, "KhKd"),
        ("RC2001", {"a1": "-.5", "Hero": "4", "c3": "4"}, 1, "AsAdKhQh"),
        ("3001", {"Ann": "1.05", "Ann folds": "-.10", "Cy": "-1.05", "Di": "0"}, 0, "AsKs"),
        ("40-1-17", {"Le 1er": "-1", "Bo": "6.35", "Cy": "-6"}, 1, "8h8s"),
        ("5001", {"Ann": "-1050", "Bo": "1996", "Cy": "-950"}, 1, "AdAh"),
        (
            "6001",
            {
                "Small Blind": "-.1",
                "Big Blind": "-.25",
                "UTG": "-.35",
                "UTG+1": "3.37",
                "Dealer": "-3",
            },
            3,
            "AsKd",
        ),
        ("6002", {"Small Blind": "-.1", "Big Blind": ".1", "Dealer": "0"}, 1, "9d9s"),
        ("1", {"Annie": "9", "Bo, Jr": "-2", "Cy": "-7"}, 0, "ThTs"),
        ("2", {"Bo, Jr": "-1", "Cy": "1", "Annie": "0"}, 2, "7c2d"),
    ],
)
def test_the_players_from_the_small_blind_on_and_what_each_won(number, nets, hero, cards):
    hand = HANDS[number]
    assert list(zip(hand.names, hand.nets)) == [(name, Decimal(net)) for name, net in nets.items()]
    assert (hand.hero, set(write_cards(hand.cards[hero]))) == (hero, set(cards))


@pytest.mark.parametrize(
    ("number", "game", "limit", "big_blind", "origin"),
    [
        ("1001", "holdem", "no", ".5", ("PokerStars", "Vega", "2024-03-09T21:04:05", "EUR", "")),
        ("1002", "holdem", "no", "200", ("PokerStars", "77 1", "2024-03-10T09:00:00", "", "77")),
        ("RC2001", "omaha", "pot", "1", ("GGPoker", "Rush1", "2024-04-01T10:00:00", "USD", "")),
        ("5001", "holdem", "no", "20", ("888poker", "Leeds", "2024-07-31T02:30:27", "USD", "")),
        ("1", "holdem", "no", "2", ("PokerNow", "", "2024-09-01T20:00:00", "", "")),
    ],
)
def test_the_heading(number, game, limit, big_blind, origin):
    hand = HANDS[number]
    assert (hand.game, hand.limit, hand.origin[:5]) == (game, f"{limit}-limit", origin)
    assert hand.big_blind == Decimal(big_blind)


def test_a_second_board_a_promotion_a_cash_out_and_mucked_cards():
    twice = HANDS["RC2001"]
    assert [write_cards(board) for board in twice.other_boards] == ["2c7d9h8s2d"]
    assert twice.rake == Decimal("2.5") - 10
    assert [player.cashed for player in HANDS["1003"].players] == [0, 63 - 78]
    assert write_cards(HANDS["1001"].cards[2]) == "AcKc"


def test_a_log_in_which_the_user_never_shows_keeps_their_cards_until_they_are_named():
    hand = read_hands(re.sub(".*shows a.*\n", "", TEXTS["pokernow"])).hands[1]
    assert (hand.hero, hand.cards) == (None, [(), (), ()])
    named = hand.seen_by("Annie")
    assert (named.hero, write_cards(named.cards[0])) == (0, "ThTs")
    assert read_hands(write_hand(hand, 1)).hands == [hand] == [hand_from_plain(hand_to_plain(hand))]


@pytest.mark.parametrize(
    ("site", "old", "new", "cause"),
    [
        ("pokerstars", "Rake €2", "Rake €3", "doesn't add up"),
        ("pokerstars", "Total pot €72.60", "Total pot €82.60", "doesn't add up"),
        ("pokerstars", "(Zoë): calls €28", "(Zoë): calls €27", "stays in with 29"),
        ("pokerstars", "Hold'em No Limit (€", "Razz Limit (€", 'game is "Razz"'),
        ("pokerstars", "Hold'em No Limit (€", "6+ Hold'em No Limit (€", "only hold'em and Omaha"),
        ("pokerstars", "[Ac Kc]", "[As Kc]", "appears twice"),
        ("ggpoker", "Cash Drop to Pot : total $10\n", "", "doesn't add up"),
        ("winning", "Seat 1: Ann did", "Seat 5: Cy did", "wins after folding"),
        ("winamax", "*** SUMMARY ***", "", "cut off"),
        ("888poker", "Cy collected [ $100 ]", "", "doesn't add up"),
        ("888poker", "2 996 ]\nCy collected [ $100", "3 096", "has a winning hand"),
        ("ignition", "Board [Ah", "Board [Ac", "another board"),
        ("pokernow", "collected 15", "collected 14", "doesn't add up"),
    ],
)
def test_a_wrong_hand_is_skipped_with_its_cause_and_the_rest_load(site, old, new, cause):
    found = read_hands(TEXTS[site].replace(old, new, 1))
    (message,) = found.skipped
    assert cause in message
    assert len(found.hands) == len(read_hands(TEXTS[site]).hands) - 1


def test_a_skipped_hand_is_named_by_its_first_line():
    found = read_hands(TEXTS["pokerstars"].replace("Total pot 335", "Total pot 5"))
    assert found.skipped[0].startswith("Line 38: ")
    headless = read_hands(TEXTS["pokerstars"].split("\n", 3)[3])
    assert headless.skipped == ["Line 1: The start of a hand is cut off."]


def test_hands_from_several_sites_may_be_pasted_together():
    texts = [text for site, text in TEXTS.items() if site != "pokernow"]
    assert read_hands("\n".join(texts)).hands == [
        h for each in texts for h in read_hands(each).hands
    ]


def _hands_in(data):
    file = Intake().file("hands.txt")
    return [hand for part in (data, b"") for hand in file.feed(part) if hand]


@every_site
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_another_encoding_or_line_ending_gives_the_same_hands(text, encoding, ending):
    saved = text.replace("\n", ending).encode(encoding)
    assert _hands_in(saved) == read_hands(text).hands


@pytest.mark.parametrize("site", ["winamax", "pokerstars"])
def test_cp1252_keeps_its_signs_and_accents(site):
    text = TEXTS[site]
    hands = _hands_in(text.encode("cp1252"))
    assert hands == read_hands(text).hands
    assert hands[0].origin.unit == "EUR"
    assert any("Zoë" in name for hand in hands for name in hand.names) == (site == "pokerstars")


@every_site
def test_what_is_stored_reads_back_the_same(text):
    hands, skipped = read_hands(text)
    assert not skipped
    assert [hand_from_plain(hand_to_plain(hand)) for hand in hands] == hands


def _read_or_nothing(text):
    try:
        return read_hands(text).hands
    except PokerError:
        return []


@every_site
def test_a_cut_may_lose_a_hand_but_never_changes_its_money(text):
    whole = {hand.id: (hand.nets, hand.board) for hand in read_hands(text).hands}
    for end in range(0, len(text), 3):
        assert all(
            whole[hand.id] == (hand.nets, hand.board) for hand in _read_or_nothing(text[:end])
        )


def _damaged(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        place = rng.randint(0, len(lines[at]))
        letter = rng.choice('0123456789 .,:$()[]"-AsKh\x00é')
        lines[at] = rng.choice(
            [
                "",
                other,
                f"{lines[at]}\n{other}",
                lines[at][:place] + letter + lines[at][place + 1 :],
            ]
        )
    return "\n".join(lines)


@every_site
def test_damaged_text_yields_only_hands_that_add_up(text):
    rng, read = Random(13), 0
    for _ in range(400):
        for hand in _read_or_nothing(_damaged(text, rng)):
            read += 1
            assert min(hand.final_stacks) >= 0
            has_a_cash_drop = (hand.origin.site, hand.game) == ("GGPoker", "omaha")
            assert hand.rake >= 0 or has_a_cash_drop
            assert 9 * hand.rake < sum(hand.paid)
            assert any(hand.players[player].collected for player in hand.live)
            assert all(view.pot for view, _ in turns_of(hand, 0))
            try:
                exported = write_hand(hand, 1)
            except PokerError:  # PHH can't state it.
                continue
            assert read_hands(exported).hands == [hand]
    assert read > 20


def test_random_play_written_as_pokerstars_text_reads_back():
    rng = Random(5)
    played = [play_out(random_sitting("holdem", rng), rng).hand for _ in range(200)]
    found = read_hands("".join(map(pokerstars_text, played, range(1, 201))))
    assert not found.skipped
    for hand, read in zip(played, found.hands, strict=True):
        assert (read.names, read.board, read.hero) == (hand.names, hand.board, hand.hero)
        assert [20 * net for net in read.nets] == hand.nets
        assert [event[:3] for event in read.events] == [event[:3] for event in hand.events]


SHORT = """Bovada Hand #7: HOLDEM Tournament #1 TBL#1, Turbo- Level 9 (100/200) - 2024-01-01 1:00:00
Seat 1: Dealer (5,000 in chips)
Seat 2: Big Blind [ME] ({stack} in chips)
{posts}
*** HOLE CARDS ***
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [Js]
*** RIVER *** [2c 7d 9h Js] [3s]
Dealer : Return uncalled portion of bet {back}
Big Blind [ME] : Hand Result {pot}
*** SUMMARY ***
Total Pot({pot})
"""


@pytest.mark.parametrize(
    ("stack", "posts", "back", "verb"),
    [
        (15, "Big Blind [ME] : All-in 15\nDealer : Ante chip 20", 5, "ante"),
        (60, "Dealer : Small blind 100\nBig Blind [ME] : All-in 60", 40, "post"),
    ],
)
def test_an_all_in_before_the_deal_is_a_short_ante_or_blind(stack, posts, back, verb):
    (hand,) = read_hands(SHORT.format(stack=stack, posts=posts, back=back, pot=2 * stack)).hands
    assert (hand.nets[hand.hero], hand.rake, hand.big_blind) == (stack, 0, 200)
    assert {event.type for event in hand.events} == {verb}


@pytest.mark.parametrize("written", ["$1,050", "1.050,00 $", "$1\xa0050", "1\xa0050\xa0$"])
def test_thousands_as_each_country_writes_them(written):
    text = TEXTS["888poker"]
    assert read_hands(text.replace("$1 050", written)) == read_hands(text)
