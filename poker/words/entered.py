"""Where a hand that is being entered has got to."""

from poker.english import acting
from poker.table.entered import Entered
from poker.table.played_hand import PlayedHand
from poker.table.view import view_of
from poker.words.advice import the_price
from poker.words.play import did


def state(entered: Entered) -> tuple[str, str]:
    """A headline, and a line under it."""
    hand, betting, user = entered.hand, entered.betting, entered.setup.user
    last = f"{hand.names[hand.events[-1].player]} {did(hand.events[-1])}."
    if hand.finished:
        return _result(hand, user), "The hand is over."
    if betting.to_act is None:
        street = (
            "rest of the board" if entered.closed else hand.played.streets[betting.round + 1].name
        )
        return f"Pick the {street.lower()}", last
    if betting.to_act != user:
        return f"{hand.names[betting.to_act]} to act", last
    price = the_price(view_of(user, betting, hand))
    if hand.cards[user]:
        return "Your turn", price or last
    return "Your turn: pick your cards", price or "Then the coach can advise."


def _result(hand: PlayedHand, user: int) -> str:
    if hand.undecided and user in hand.live:
        return "A showdown"
    net = hand.nets[user]
    return (
        f"{acting('You', 'win' if net > 0 else 'lose')} {max(net, -net):,}"
        if net
        else "You break even"
    )
