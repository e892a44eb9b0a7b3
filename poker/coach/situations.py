"""A hold'em hand made up from a few facts: where you sit, and who has bet."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from poker.cards.card import Cards
from poker.coach.advice import Advice
from poker.coach.assumptions import profiles_said
from poker.coach.facts.holding import Holding
from poker.coach.facts.pot_odds import PotOdds, is_checked
from poker.coach.situation_keys import STREETS
from poker.english import YOU
from poker.errors import PokerError, located, quoted, whole_number
from poker.ranking.games import HOLDEM, MOST_PLAYERS
from poker.table.betting import Betting, blind_posters
from poker.table.events import CALL, ActionType, Money
from poker.table.played_hand import PlayedHand, Player
from poker.table.positions import Position, position_of
from poker.table.replay import turn_of
from poker.table.setup import (
    USUAL_DEPTH,
    USUAL_PLAYERS,
    Said,
    one_each,
    place_of_position,
    player_at,
    read_players,
    read_setup,
    seat_title,
)

FINE_BLIND = 10**6  # chips, so that any price can be matched
_USUAL_BETS = (0.5, 0.65, 0.75)  # of the pot, by street

T = TypeVar("T")


class Opening(StrEnum):
    """Before the flop. With a board, the user went on to raise, limp, call and call."""

    FIRST = "first"
    LIMPED = "limped"
    RAISED = "raised"
    RERAISED = "reraised"  # the user raised, and was raised again


class Bettor(StrEnum):
    NOBODY = "nobody"
    THEY = "they"
    ME = "me"
    RAISED = "raised"  # the user bet, and was raised


class Situation(NamedTuple):
    seat: Position
    opening: Opening
    bettors: tuple[Bettor, ...] = ()  # for each street that has been dealt
    bet: float | None = None  # to call, as a share of the rest of the pot
    opponents: int = 1  # still in. All but one have only checked and called
    players: int = USUAL_PLAYERS
    depth: float = USUAL_DEPTH

    @property
    def facing_bet(self) -> bool:
        if self.bettors:
            return self.bettors[-1] in (Bettor.THEY, Bettor.RAISED)
        return self.opening in (Opening.RAISED, Opening.RERAISED)


class Situated(NamedTuple):
    situation: Situation
    hand: PlayedHand
    opponent: int
    advice: Advice


def situated_advice(holding: Holding, said: Said, odds: PotOdds | None) -> Situated:
    bet = odds.call / max(odds.total - odds.call, odds.call / 1000) if odds else None
    situation = read_situation(said, holding.board, bet)
    found = situated(situation, holding.cards, holding.board)
    profiles = profiles_said(said, found.hand, _kinds(said("kinds") or "", found))
    return found._replace(advice=Advice(found.advice.view, profiles))


def _kinds(text: str, found: Situated) -> list[str]:
    """One for all, one for each seat, or one for each opponent with the bettor's first."""
    given, count = text.split(","), len(found.hand.players)
    others = sorted(found.advice.view.opponents, key=lambda other: other != found.opponent)
    if 1 < len(given) == len(others):
        return [dict(zip(others, given)).get(player, "") for player in range(count)]
    with located("Kinds"):
        return one_each(text, count)


def read_situation(said: Said, board: Cards, bet: float | None) -> Situation:
    """What isn't said is the most usual. A bet to call overrules a street that had none."""
    checked = is_checked(said)
    usual = Opening.RAISED if board or bet else Opening.LIMPED if checked else Opening.FIRST
    opening = _chosen(said, "preflop", {each.value: each for each in Opening}) or usual
    streets, options = STREETS[: max(len(board) - 2, 0)], {each.value: each for each in Bettor}
    bettors = [_chosen(said, street, options) or Bettor.NOBODY for street in streets]
    if bet and bettors:
        bettors[-1] = Bettor.RAISED if bettors[-1] in (Bettor.ME, Bettor.RAISED) else Bettor.THEY
    elif bet and opening is not Opening.RERAISED:
        opening = Opening.RAISED
    players = read_players(said)
    seat = said("seat") or ("big-blind" if opening is Opening.RAISED or checked else "middle")
    position = position_of(player_at(seat, players), players)
    if position is Position.BIG_BLIND and opening is Opening.FIRST:
        raise PokerError("If nobody comes in before the big blind, the big blind wins at once.")
    setup = read_setup(lambda key: said(key) if key in ("players", "blinds", "stacks") else "")
    depth = float(min(setup.stacks) / setup.blinds[1])
    count = whole_number(said("opponents") or 1, "The number of opponents", 1, MOST_PLAYERS - 1)
    return Situation(position, opening, tuple(bettors), bet, count, players, depth)


def _chosen(said: Said, key: str, options: Mapping[str, T]) -> T | None:
    text = (said(key) or "").strip().lower()
    if text and text not in options:
        raise PokerError(f"Unknown {key} {quoted(text)}. Choose from {', '.join(options)}.")
    return options.get(text)


def situated(situation: Situation, cards: Cards, board: Cards, blind: int = FINE_BLIND) -> Situated:
    """At the user's turn. The stacks are made deeper if the bets need it."""
    script = _Script(situation, blind)
    unlimited = 10**9 * blind
    # Only a bet that the user faces with cards to come may be all-in.
    may_be_all_in = situation.facing_bet and len(situation.bettors) < len(STREETS)
    needed = max(script.played(unlimited).totals) * (1 if may_be_all_in else 2)
    stack = max(round(situation.depth * blind), needed + script.dead, 2 * script.dead)
    players = tuple(
        Player(YOU, stack, cards)
        if at == script.user
        else Player(seat_title(at, script.seats), stack)
        for at in range(script.seats)
    )
    events = tuple(script.played(stack).events)
    hand = PlayedHand("", HOLDEM.name, blind, players, events, board, script.user, finished=False)
    view = turn_of(hand)
    assert view
    return Situated(situation, hand, script.opponent, Advice(view))


# Who acts, and how much more than a call they put in, as a share of the pot. 0 is a call.
_Step = tuple[int, float]


class _Script:
    """The user against one opponent, and any callers. The rest fold, even with no bet."""

    def __init__(self, situation: Situation, blind: int) -> None:
        self.situation, self.blind = situation, blind
        self.dead = 0  # found by playing it once
        # With nothing to call before the flop, those who are still in are simply yet to act.
        waiting = not (situation.bettors or situation.facing_bet)
        crowd = 1 if waiting and situation.seat is not Position.BIG_BLIND else situation.opponents
        self.seats = max(situation.players, crowd + 1)
        self.user = place_of_position(situation.seat, self.seats)
        comes_in_first = situation.opening in (Opening.LIMPED, Opening.RAISED)
        if comes_in_first and self.user == place_of_position(Position.EARLY, self.seats):
            # Someone must sit before the user.
            self.seats, self.user = min(max(self.seats + 1, 4), MOST_PLAYERS), 3
        # The callers sit before the opponent, so none is between their bet and the user.
        ahead = max((self._usual_opponent(comes_in_first) - self.user) % self.seats, crowd)
        self.staying = [(self.user + ahead - back) % self.seats for back in range(crowd)]
        self.opponent = self.staying[0]
        self.staying.append(self.user)

    def _usual_opponent(self, comes_in_first: bool) -> int:
        button, blinds = self.seats - 1, blind_posters(self.seats)
        if comes_in_first and self.user in blinds:
            return place_of_position(Position.CUTOFF, self.seats)
        if comes_in_first:
            return max(self.user - 2, 2)
        has_position = self.situation.opening is Opening.RERAISED and 2 <= self.user < button
        return button if has_position or self.user == blinds[1] else blinds[1]

    def played(self, stack: Money) -> Betting:
        betting, rounds = Betting([stack] * self.seats, self.blind), self._rounds()
        if self.dead:
            payer = max(betting.live, key=lambda at: (at not in self.staying, at != self.user))
            betting.force(payer, ActionType.ANTE, self.dead)
        for player, amount in zip(blind_posters(self.seats), (self.blind // 2, self.blind)):
            betting.force(player, ActionType.POST, amount)
        for number, steps in enumerate(rounds):
            if number:
                betting.next_round()
            self._play_round(betting, steps, last=number == len(rounds) - 1)
        return betting

    def _rounds(self) -> list[list[_Step]]:
        user, other = self.user, self.opponent
        reraised: list[_Step] = [(user, 0.6), (other, 1.1), (user, 0)]
        if self.situation.seat is Position.BIG_BLIND:
            # It can't raise first, so it is the fourth bet that the user faces.
            reraised = [(other, 0.6), (user, 1.5), (other, 0.6), (user, 0)]
        openings: dict[Opening, list[_Step]] = {
            Opening.FIRST: [
                (user, 1 if self.situation.seat is Position.SMALL_BLIND else 0.6),
                (other, 0),
            ],
            Opening.LIMPED: [(other, 0), (user, 0)],
            Opening.RAISED: [(other, 0.6), (user, 0)],
            Opening.RERAISED: reraised,
        }
        later = map(self._street, self.situation.bettors, _USUAL_BETS)
        return [openings[self.situation.opening], *later]

    def _street(self, bettor: Bettor, size: float) -> list[_Step]:
        user, other = self.user, self.opponent
        steps: dict[Bettor, list[_Step]] = {
            Bettor.NOBODY: [(user, 0)],
            Bettor.THEY: [(other, size), (user, 0)],
            Bettor.ME: [(user, size), (other, 0)],
            Bettor.RAISED: [(user, size), (other, 0.6), (user, 0)],
        }
        return steps[bettor]

    def _play_round(self, betting: Betting, steps: list[_Step], *, last: bool) -> None:
        if last:
            own = max(at for at, (player, _) in enumerate(steps) if player == self.user)
            steps = steps[:own]
        while (player := betting.to_act) is not None:
            call = betting.options(player).call
            if last and not steps and player == self.user:
                return
            if not steps or steps[0][0] != player:
                if player in self.staying:
                    betting.act(CALL)
                else:
                    betting.record(player, ActionType.FOLD)
                continue
            (_, size), *steps = steps
            if last and not steps and self.situation.bet:
                self._bet_the_price(betting, self.situation.bet)
            elif size:
                more = max(round(size * float(sum(betting.totals) + call)), self.blind)
                betting.record(
                    player, ActionType.RAISE if max(betting.bets) else ActionType.BET, call + more
                )
            else:
                betting.act(CALL)

    def _bet_the_price(self, betting: Betting, bet: float) -> None:
        """Where that would be less than a raise, dead money makes up the pot instead."""
        own, theirs, high = betting.bets[self.user], betting.bets[self.opponent], max(betting.bets)
        matched = float(betting.pot + own - theirs)
        call = max(round(bet * matched), 1, 0 if betting.round else 2 * high - own)
        betting.record(
            self.opponent, ActionType.RAISE if high else ActionType.BET, own + call - theirs
        )
        if call > bet * matched + 1 and not betting.round:
            self.dead += round(float(call) / bet - matched)
