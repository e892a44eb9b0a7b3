"""The lessons of many hands."""

from collections.abc import Sequence

from poker.coach.review import Fault
from poker.english import counted
from poker.tracker.leaks import FEWEST_HANDS, Leak, Lessons
from poker.tracker.progress import Period, trend
from poker.tracker.summaries import Mistake
from poker.words.reasons import kind_of_hand
from poker.words.results import big_blinds

HOW_JUDGED = (
    "Each decision is judged by what you could know then, not by how the cards fell. Costs are "
    "estimates, in big blinds (bb), and take no account of bounties or rake. Where a tournament's "
    "prizes aren't known, only what would be a mistake with or without them is marked."
)


NAMES = {
    Fault.LIMP: "Just calling the blind",
    Fault.LOOSE_OPEN: "Raising first with weak hands",
    Fault.LOOSE_START: "Playing weak hands against a raise",
    Fault.TIGHT_START: "Folding good starting hands",
    Fault.PASSIVE_START: "Not raising strong starting hands",
    Fault.LOOSE_CALL: "Calling bets with too little",
    Fault.TIGHT_FOLD: "Folding when the price is right",
    Fault.MISSED_VALUE: "Not betting your good hands",
    Fault.BAD_BET: "Betting with no purpose",
    Fault.HASTY_BET: "Scaring off hands that would pay",
    Fault.OVERSIZE: "Betting far too much",
    Fault.UNDERSIZE: "Betting too little",
}
_RULES = {
    Fault.LIMP: "A call can't win the pot at once, and it invites a raise.",
    Fault.LOOSE_OPEN: "The more players there are still to act, the better your hand must be.",
    Fault.LOOSE_START: "A raise means a good hand, so ask how yours does against good hands.",
    Fault.TIGHT_START: "Before you fold, look at the price, and at how many hands they play.",
    Fault.PASSIVE_START: "Build the pot while worse hands will still pay.",
    Fault.LOOSE_CALL: "Compare the price with how often you beat the hands that bet this way.",
    Fault.TIGHT_FOLD: "A call needn't win most of the time: against half the pot, 1 in 4 will do.",
    Fault.MISSED_VALUE: "Most winnings come from bets that worse hands call.",
    Fault.BAD_BET: "A bet needs worse hands that will call, or better ones that will fold.",
    Fault.HASTY_BET: "When they like to bet, and few worse hands would call, let them bet.",
    Fault.OVERSIZE: "A huge bet is called only by the hands that beat you.",
    Fault.UNDERSIZE: "A tiny bet wins little, and lets every draw in.",
}
_ROUNDS = ("before the flop", "on the flop", "on the turn", "on the river")


def cure(leak: Leak) -> str:
    """Where this player's own cases cost the most, and what to do there."""
    mistake = leak.dearest
    size = {Fault.OVERSIZE: " less", Fault.UNDERSIZE: " more"}.get(leak.fault, "")
    instead = mistake.advised + (size if mistake.advised in ("bet", "raise") else "")
    where = f"{_ROUNDS[mistake.round]} with {kind_of_hand(mistake.held)}"
    return f"It cost most {where}, where the coach would {instead}. {_RULES[leak.fault]}"


def name_of(mistake: Mistake) -> str:
    return NAMES[Fault(mistake.fault)]


def toll(leak: Leak) -> str:
    return f"{counted(len(leak.cases), 'time')}, for about {big_blinds(leak.cost)}"


def on_progress(periods: Sequence[Period]) -> str:
    said = {-1: "It is getting better", 0: "No clear change yet", 1: "It is getting worse"}
    hands = counted(len(periods[0].costs), "hand")
    return (
        f"{said[trend(periods)]}. Big blinds lost per 100 hands, in runs of {hands}, oldest first:"
    )


def main_lesson(lessons: Lessons) -> str:
    if lessons.leaks:
        so_far = " so far" if lessons.judged < lessons.coached else ""
        name = NAMES[lessons.leaks[0].fault]
        return f"Your costliest leak{so_far}: {name[0].lower()}{name[1:]}"
    if not lessons.coached:
        return "No hands that the coach can judge"
    if lessons.too_few:
        return "Too few hands to tell your leaks"
    return "Looking for your leaks…" if lessons.judged < lessons.coached else "No leaks found"


def not_judged(lessons: Lessons) -> str:
    """Empty if the coach managed them all."""
    failed = lessons.failed
    return f"Left out: {counted(failed, 'hand')} that the coach couldn't judge." if failed else ""


def why_no_leaks(lessons: Lessons) -> str:
    if not lessons.coached:
        return "The coach judges no-limit hold'em, where your cards are known."
    if lessons.too_few:
        return (
            f"The coach needs {FEWEST_HANDS} hands of no-limit hold'em to tell a habit from a "
            f"slip, and has {lessons.coached}."
        )
    if lessons.judged < lessons.coached:
        return "The coach starts with your biggest pots."
    return f"In {counted(lessons.judged, 'hand')}, you made no clear mistake twice."
