"""One player against a table of another, on mirrored deals."""

from functools import cache
from itertools import combinations, pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.matches.rivals import RULES, Rule
from poker.cards.card import CARDS
from poker.coach.advice import Advice
from poker.coach.player_types import UNSEEN, Tendency, after_seeing
from poker.practice.opponents import STYLES, decide
from poker.practice.sitting import BIG_BLIND, BUY_IN, PLAYABLE, SMALL_BLIND
from poker.ranking.hand_numbers import evaluate
from poker.table.deal import Deal, start_deal
from poker.table.events import Action, ActionType
from poker.table.played_hand import Player
from poker.table.view import View

COACH = "follows the coach"
RUNOUTS = 200


class Match(NamedTuple):
    player: str
    rival: str
    seats: int
    decks: int
    game: str = "holdem"
    seed: int = 3
    rule: Rule | None = None  # how the rival plays, if it is neither a style nor one of `RULES`


def rate(match: Match) -> str:
    """Big blinds per 100 hands, and the 95% margin."""
    rates = [100 * won / BIG_BLIND for won in winnings(match)]
    return f"{fmean(rates):+,.0f} ± {1.96 * stdev(rates) / sqrt(len(rates)):.0f}"


def winnings(match: Match) -> list[float]:
    """For each deck, the player's mean over every seat, so that the luck of the cards cancels."""
    rng, seats, found = Random(match.seed), range(match.seats), []
    names = [match.player, *[match.rival] * (match.seats - 1)]
    tendencies = [UNSEEN] * match.seats
    for number in range(match.decks):
        deck, won = tuple(rng.sample(CARDS, len(CARDS))), 0.0
        for own in seats:
            who = [(seat - own) % match.seats for seat in seats]
            players = [
                Player(names[at], BUY_IN, style=names[at] if names[at] in STYLES else "")
                for at in who
            ]
            deal = start_deal(PLAYABLE[match.game].game, players, (SMALL_BLIND, BIG_BLIND), deck)
            while deal.to_act is not None:
                view = deal.view()
                # The same chance moves from each seat cancel more luck.
                chance = Random(f"{match.seed} {number} {len(view.events)}")
                seen = [tendencies[at] for at in who]
                deal.act(_act(match, players[view.player].name, view, chance, seen))
            won += float(deal.hand.nets[own]) - _luck(deal, own, Random(number))
            for seat, at in enumerate(who):
                tendencies[at] = after_seeing(tendencies[at], seat, deal.hand.events)
        found.append(won / match.seats)
    return found


def _act(match: Match, name: str, view: View, rng: Random, tendencies: list[Tendency]) -> Action:
    """The rules draw as sensibly as the computer does."""
    if name == COACH:
        return Advice(view).move
    if (rule := RULES.get(name, match.rule)) and view.options:
        return rule(view, rng)
    return decide(view, STYLES.get(name, STYLES["solid"]), rng, tendencies)


def _luck(deal: Deal, player: int, rng: Random) -> float:
    """What the board did to the player's share of the pot, street by street.

    It averages zero, so taking it away narrows the interval without moving the result.
    """
    hand, luck = deal.hand, 0.0

    @cache
    def share(live: tuple[int, ...], known: int) -> float:
        board, left = hand.board[:known], [*deal.stub, *hand.board[known:]]
        runouts = list(combinations(left, 5 - known)) if known > 3 else []
        won = []
        for runout in runouts or [rng.sample(left, 5 - known) for _ in range(RUNOUTS)]:
            numbers = {at: evaluate((*hand.players[at].dealt, *board, *runout)) for at in live}
            best = [at for at in live if numbers[at] == min(numbers.values())]
            won.append((player in best) / len(best))
        return fmean(won)

    for street, (before, after) in enumerate(pairwise(each.board for each in deal.game.streets)):
        events = [event for event in hand.events if event.round <= street]
        folded = {event.player for event in events if event.type is ActionType.FOLD}
        live = tuple(at for at in range(len(hand.players)) if at not in folded)
        if before < after <= len(hand.board) and player in live:
            pot = float(sum(event.paid for event in events))
            luck += pot * (share(live, after) - share(live, before))
    return luck
