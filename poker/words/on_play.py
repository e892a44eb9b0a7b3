"""What happened at the table."""

from poker.ranking.names import counted
from poker.table.events import Event, Money, Verb


def did(event: Event) -> str:
    """Such as `raised to 12`."""
    text = {
        Verb.ANTE: f"put in {event.paid:,}",
        Verb.POST: f"posted {event.paid:,}",
        Verb.FOLD: "folded",
        Verb.CHECK: "checked",
        Verb.CALL: f"called {event.paid:,}",
        Verb.BET: f"bet {event.total:,}",
        Verb.RAISE: f"raised to {event.total:,}",
        Verb.DRAW: f"drew {counted(event.drawn, 'card')}" if event.drawn else "kept all five",
    }[event.verb]
    return f"{text}, all-in" if event.all_in else text


def result(net: Money) -> str:
    if not net:
        return "You break even"
    return f"You {'win' if net > 0 else 'lose'} {counted(abs(int(net)), 'chip')}"
