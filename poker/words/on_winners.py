"""Showdowns: who wins, the pots and the outs."""

from collections.abc import Callable, Sequence

from poker.coach.facts.outs import Comeback
from poker.ranking.names import acting, counted, listed, within_sentence
from poker.referee.pots import Pot, Settlement
from poker.referee.showdowns import Contest


def headline(contest: Contest) -> str:
    names = listed(contest.names[winner] for winner in contest.winners)
    hand = contest.hands.get(contest.winners[0])
    holding = f" with {hand.name}" if hand else ""
    if not contest.at.settled and len(contest.live) > 1:
        return f"{names} {'leads' if len(contest.winners) == 1 else 'are level'}{holding}"
    return (
        acting(names, "win") if len(contest.winners) == 1 else f"{names} split the pot"
    ) + holding


def takings(contest: Contest, paid: Settlement, show: Callable[[int], str]) -> str:
    names, early = contest.names, not contest.at.settled and len(contest.live) > 1
    takers = [
        f"{acting(name, 'take')} {show(won)}" for name, won in zip(names, paid.payouts) if won
    ]
    return f"{'If it ended now, ' * early}{listed(takers)}." if takers else ""


def pot_lines(paid: Settlement, names: Sequence[str], show: Callable[[int], str]) -> list[str]:
    lines = [
        f"{_pot_name(number, len(paid.pots))} of {show(pot.amount)}: {_shares(pot, names, show)}"
        for number, pot in enumerate(paid.pots)
    ]
    return lines + [
        f"Back to {within_sentence(name)}: {show(refund)}, which no player still in had matched."
        for name, refund in zip(names, paid.refunds)
        if refund
    ]


def _pot_name(number: int, pots: int) -> str:
    if not number:
        return "Main pot" if pots > 1 else "Pot"
    return f"Side pot {number}" if pots > 2 else "Side pot"


def _shares(pot: Pot, names: Sequence[str], show: Callable[[int], str]) -> str:
    names = [within_sentence(name) for name in names]
    taken = listed(f"{show(share)} to {names[at]}" for at, share in zip(pot.winners, pot.shares))
    losers = [names[player] for player in pot.eligible if player not in pot.winners]
    beating = f", ahead of {listed(losers)}" if losers else ""
    odd = " What won't divide goes to the left of the button." * (len(set(pot.shares)) > 1)
    return f"{taken}{beating}.{odd}"


def comeback(name: str, found: Comeback, on_turn: bool) -> str:
    goal, level = ("win", "split the pot") if on_turn else ("take the lead", "draw level")
    if found.wins:
        more = f", and {len(found.ties)} more to {level}" if found.ties else ""
        return f"{name} has {counted(len(found.wins), 'out')} to {goal}{more}."
    if found.ties:
        return f"{name} has no outs to {goal}, and {counted(len(found.ties), 'card')} to {level}."
    if on_turn:
        return f"{name} has no outs: no river card can save them."
    return f"{name} has no outs: no one card puts them ahead."
