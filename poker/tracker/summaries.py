"""The little that is needed of each hand to add up many of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import NamedTuple

from poker.cards.card import write_cards
from poker.coach.advice import is_coached
from poker.table.events import ActionType, Money
from poker.table.played_hand import Limit, PlayedHand
from poker.tracker.rivals import write_rivals
from poker.tracker.tally import HandTally

TOURNAMENTS = "Tournament chips"
_DEEPEST = 1000  # big blinds, for a stack that isn't known
_UNIQUE_ID = 7  # characters; a shorter one is only the hand's number within a game


class Entry(NamedTuple):
    """What one hand says of its tournament, and of the user's part in it."""

    key: str
    chips: float  # at the table
    buy_in: str
    finishes: list[tuple[int, float]]  # each place that was settled in this hand, and its prize
    place: int
    won: str  # the prize and any bounties
    rebuys: str
    paid_in: str  # the prize's currency


class Summary(NamedTuple):
    when: str
    currency: str  # a currency's code, or a kind of chips. Only hands of one currency are added up
    game: str
    big_blind: Money
    pot: float  # in big blinds
    position: str = ""  # empty where the user isn't known, or wasn't dealt in
    cards: str = ""
    net: Money = 0  # with any cash-out
    marks: int = 0
    coached: bool = False
    gambled: bool = False  # all-in with cards to come
    players: int = 0  # who were dealt in
    picked: bool = False  # entered by the user, and so left out of win rates and stats
    undecided: bool = False  # so that the net isn't known
    no_limit: bool = True
    site: str = ""
    depth: int = 0  # the most big blinds that the user could lose
    board: str = ""  # as far as the user saw it
    raises: int = -1  # before the flop; 0 if the pot was limped, and -1 if nobody entered it
    to_the_flop: int = 0  # players, where the user was one
    faced: int = 0  # the bits of `Faced`
    rivals: str = ""  # as `write_rivals` has them
    entry: Entry | None = None

    @property
    def net_blinds(self) -> float:
        return float(self.net) / float(self.big_blind)


class Mistake(NamedTuple):
    place: int  # among the hand's events
    fault: str
    cost: float  # in big blinds
    round: int
    held: str  # the kind of hand
    advised: str  # the action


@dataclass(slots=True)
class Tracked:
    """A hand's summary, and the slower findings, which are None until they are worked out."""

    source: str
    number: int
    summary: Summary
    mistakes: list[Mistake] | None = None
    luck: float | None = None  # big blinds won beyond the hand's share of an all-in
    judged_with: str = ""  # the signature of the background that `mistakes` were found with
    coach_failed: bool = False
    luck_failed: bool = False
    key: str = ""  # the hand's identity

    @property
    def cost(self) -> float:
        return sum(mistake.cost for mistake in self.mistakes) if self.mistakes else 0

    def take_findings(self, other: "Tracked") -> None:
        self.luck, self.luck_failed = other.luck, other.luck_failed
        self.mistakes, self.coach_failed = other.mistakes, other.coach_failed
        self.judged_with = other.judged_with


def fair_sample(hands: Iterable[Tracked]) -> list[Summary]:
    return [hand.summary for hand in hands if not hand.summary.picked]


def summary_of(hand: PlayedHand) -> Summary:
    origin, hero = hand.origin, hand.hero
    currency = TOURNAMENTS if origin.tournament else origin.unit or f"{origin.site or 'PHH'} chips"
    pot = round(float(_pot_played_for(hand)) / float(hand.big_blind), 1)
    if hero is None or not hand.finished:
        return Summary(origin.when, currency, hand.game, hand.big_blind, pot)
    player, tally, nets = hand.players[hero], HandTally(hand), hand.nets
    last_round = tally.folded_in.get(hero, -1)
    board = hand.board[: hand.played.streets[last_round].board]
    out = sum(not number for number in tally.folded_in.values())
    others = hand.stacks
    del others[hero]
    return Summary(
        origin.when,
        currency,
        hand.game,
        hand.big_blind,
        pot,
        tally.positions[hero].value,
        write_cards(sorted(player.cards, key=lambda card: -card.index)),
        nets[hero] + player.cashed,
        tally.marks[hero],
        can_be_judged(hand),
        not (hand.picked or origin.tournament) and _gambled(hand, hero),
        len(hand.players),
        hand.picked,
        hand.undecided and hero in hand.live,
        hand.limit is Limit.NONE,
        origin.site,
        int(min(player.stack, max(others), _DEEPEST * hand.big_blind) / hand.big_blind),
        write_cards(board) if board else "",
        tally.raises if tally.raises or tally.limped else -1,
        len(hand.players) - out if board else 0,
        int(tally.faced[hero]),
        write_rivals(hand, tally.marks, nets),
        _entry(hand, hero) if origin.tournament else None,
    )


def _entry(hand: PlayedHand, hero: int) -> Entry:
    site, _, _, _, tournament, buy_in = hand.origin
    finishes = [(it.finish.place, float(it.finish.prize)) for it in hand.players if it.finish.place]
    place, prize, bounties, rebuys, unit = hand.players[hero].finish
    key, chips = f"{site} #{tournament}".strip(), float(sum(hand.stacks))
    return Entry(key, chips, buy_in, finishes, place, str(prize + bounties), str(rebuys), unit)


def _pot_played_for(hand: PlayedHand) -> Money:
    """As it stood when the hero left it, without any bet that nobody matched."""
    paid: list[Money] = [0] * len(hand.players)
    for event in hand.events:
        if event.player == hand.hero and event.type is ActionType.FOLD:
            break
        paid[event.player] += event.paid
    paid.sort()
    return sum(paid) - (paid[-1] - paid[-2])


def can_be_judged(hand: PlayedHand) -> bool:
    return hand.hero is not None and bool(hand.players[hand.hero].dealt) and is_coached(hand)


def _gambled(hand: PlayedHand, hero: int) -> bool:
    """A cash-out has already taken the luck away."""
    if len(hand.board) < 5 or hand.events[-1].round == len(hand.played.streets) - 1:
        return False
    live = hand.live
    shown = all(hand.players[player].dealt for player in live)
    return len(live) > 1 and hero in live and shown and not hand.players[hero].cashed


def hand_key(hand: PlayedHand) -> str:
    """A hand's identity: the same in another player's file, or after an export.

    Stored hands are named by it, so a change to it needs a migration.
    """
    origin = hand.origin
    stacks, paid = (sorted(map(float, amounts)) for amounts in (hand.stacks, hand.paid))
    if hand.picked:
        return picked_key(hand.id)
    if origin.site and len(hand.id) >= _UNIQUE_ID:
        said = f"{origin.site} {hand.id} {stacks}"
    else:
        said = f"{origin.when} {hand.id} {stacks} {paid} {write_cards(hand.board)}"
        if not (origin.when and hand.id):
            moves = [(event.player, float(event.paid)) for event in hand.events]
            said += f" {moves} {[write_cards(cards) for cards in hand.cards]}"
    return _digest(said)


def picked_key(hand_id: str) -> str:
    """An entered hand stays the same hand when it is edited."""
    return _digest(hand_id)


def opponent_key(site: str, name: str) -> str:
    """Notes on a player are stored by it."""
    return _digest(f"{site}\n{name}")


def _digest(said: str) -> str:
    return blake2b(said.encode(errors="replace"), digest_size=8).hexdigest()
