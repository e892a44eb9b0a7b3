"""What the hold'em coach says: the action, why, and what it assumed."""

from poker.coach.advice import Advice
from poker.coach.candidates import Option
from poker.coach.facts.pot_odds import PotOdds
from poker.coach.reasons import AdviceReason
from poker.coach.review import Decision, Fault
from poker.coach.situation_keys import STREETS
from poker.coach.situations import Bettor, Opening, Situated
from poker.english import counted, listed
from poker.table.events import ActionType
from poker.table.positions import Position, position_of
from poker.table.view import View
from poker.words.figures import percent
from poker.words.play import did
from poker.words.reasons import why

ASSUMED = (
    "The coach reads each player's likely hands from how they have bet, taking them for a typical "
    "amateur unless it knows their style. It never sees their cards. Its figures are estimates."
)
_FAULTS = {
    Fault.LIMP: "Just calling the blind can't win the pot at once, and invites a raise.",
    Fault.LOOSE_OPEN: "That hand is too weak to raise with there.",
    Fault.LOOSE_START: "That hand is too weak to play that way against a raise.",
    Fault.TIGHT_START: "That hand was too good to fold.",
    Fault.PASSIVE_START: "That hand was worth a raise.",
    Fault.LOOSE_CALL: "That call wins too seldom.",
    Fault.TIGHT_FOLD: "That hand was too good to fold.",
    Fault.MISSED_VALUE: "That missed a good bet.",
    Fault.BAD_BET: "Too few worse hands call that, and too few better ones fold.",
    Fault.HASTY_BET: "That scares off weaker hands, which would have paid you more.",
    Fault.OVERSIZE: "That risks far more than the pot is worth, and only the best hands call it.",
    Fault.UNDERSIZE: "That was too small: it wins little, and gives them a cheap price.",
}


def order(advice: Advice) -> str:
    return option_name(Option(advice.action, advice.amount, 0), advice)


def reason(advice: Advice) -> str:
    return f"{order(advice)}. {why(advice)}"


def chance(share: float) -> str:
    if share > 0.9995:
        return "every time"
    return "almost never" if share < 0.005 else f"about {percent(min(share, 0.99))}"


def their_hands(advice: Advice) -> str:
    """What the main opponent's betting says."""
    found = AdviceReason(advice)
    if advice.turn.board:
        part = f"About {percent(found.ahead)}" if found.ahead >= 0.01 else "Few or none"
        return f"{part} of their likely hands beat yours now"
    if found.width > 0.9:
        return "They could have almost any cards"
    return f"Their play so far means about {percent(max(found.width, 0.01))} of hands"


def option_name(option: Option, advice: Advice, *, in_blinds: bool = False) -> str:
    """Such as `Raise to 12`. Big blinds are for a hand whose chips aren't the user's own."""
    if option.amount is None:
        return option.action.title()
    if advice.is_all_in(option.amount):
        return "Go all-in"
    size = f"{option.amount / advice.view.big_blind:.1f} bb" if in_blinds else f"{option.amount:,}"
    return f"{'Bet' if option.action is ActionType.BET else 'Raise to'} {size}"


def gain(ev: float) -> str:
    """In big blinds."""
    return f"{ev:+,.{0 if abs(ev) >= 100 else 1}f}".replace("-", "−") if round(ev, 1) else "0"


def what_a_size_does(option: Option, advice: Advice) -> str:
    who = "they fold" if len(advice.turn.opponents) == 1 else "all fold"
    folds = percent(option.folds or 0)
    advised = gain(advice.option(advice.move).ev)
    return (
        f"At {option.amount:,}, {who} {folds} of the time, and the EV is {gain(option.ev)} big "
        f"blinds. The coach's choice: {order(advice).lower()}, {advised}."
    )


def about_the_options(advice: Advice) -> str:
    text = "EV is what an option wins on average, in big blinds, compared with folding."
    if advice.payouts:
        text += " It counts the prizes: a big blind stands for the average one's prize money."
    if round(max(it.ev for it in advice.options), 1) > round(advice.option(advice.move).ev, 1):
        text += " These are estimates. Where they are near, the coach picks the sound play."
    return text


def what_was_wrong(decision: Decision) -> str:
    """For a mistake, or an action that is only doubtful, or excused."""
    if decision.excused:
        return "For chips alone it is a mistake, but with prizes at stake it may be right."
    if not decision.fault:
        return "The coach sees no clear loss, but strong players hardly ever do that."
    cost = f"{decision.cost:,.0f}" if decision.cost >= 10 else f"{round(decision.cost, 1):g}"
    blinds = "big blind" if cost == "1" else "big blinds"
    return f"{_FAULTS[decision.fault]} It cost about {cost} {blinds}."


def grade(decision: Decision) -> str:
    if decision.mistake:
        return "Small slip" if decision.slip else "Mistake"
    if decision.doubtful:
        return "Doubtful"
    return "Good" if decision.as_advised else "Reasonable"


def verdict_on(decision: Decision) -> str:
    said = f"You {did(decision.event)}. {grade(decision)}."
    return f"{said} {what_was_wrong(decision)}" if decision.mistake or decision.doubtful else said


def summing_up(decisions: list[Decision]) -> str:
    """After a hand, in one line."""
    worst = max(decisions, key=lambda decision: decision.cost)
    if not worst.mistake or worst.slip:
        return f"No {'costly' if worst.slip else 'clear'} mistakes in that hand."
    return f"{worst.view.stage}: {what_was_wrong(worst)}"


_SIZES = {1 / 3: "a third of the pot", 2 / 3: "two thirds of the pot", 1: "the pot"}
# For a street that is over, and for the one on which it is the user's turn.
_OPENINGS = {
    Opening.FIRST: ("you raised, and {} called", "nobody has come in"),
    Opening.LIMPED: ("{} limped, and nobody raised", "{} has limped"),
    Opening.RAISED: ("{} raised, and you called", "{} has raised"),
    Opening.RERAISED: ("you raised, {} re-raised, and you called", "you raised, and {} re-raised"),
}
_BETTORS = {
    Bettor.NOBODY: ("nobody bet", "nobody has bet"),
    Bettor.THEY: ("they bet, and you called", "they have bet"),
    Bettor.ME: ("you bet, and they called", "nobody has bet before you"),
    Bettor.RAISED: ("you bet, they raised, and you called", "you bet, and they have raised"),
}


def advice_without_chips(advice: Advice) -> str:
    return f"{_order(advice)}. {why(advice)}"


def call_or_fold(advice: Advice, odds: PotOdds) -> str:
    """The answer to that question comes first, unless the hand is too good for either."""
    need = f"you need to win {percent(odds.needed)} of the time"
    by_the_price = advice.worth_a_call == (advice.share >= odds.needed)
    raise_or_nothing = advice.amount and (advice.equities.has_the_nuts or not advice.worth_a_call)
    if raise_or_nothing or not by_the_price:
        return f"{advice_without_chips(advice)} For a call {need}."
    text = (
        f"{'Call' if advice.worth_a_call else 'Fold'}: {need}, "
        f"and you win {chance(advice.share)} against their likely hands."
    )
    return f"{text} Better still, {_order(advice).lower()}." if advice.amount else text


def what_you_pay(odds: PotOdds) -> str:
    call, final_pot, total = map(odds.show, (odds.call, odds.final_pot, odds.total))
    return f"You pay {call} for a pot of {final_pot}. It holds {total} now, with every bet in it."


def _order(advice: Advice) -> str:
    view, amount = advice.view, advice.amount
    if amount is None or advice.all_in:
        return order(advice)
    if advice.turn.unraised:
        return f"Raise to {float(amount / view.big_blind):g} big blinds"
    if advice.action is ActionType.RAISE:
        return f"Raise to about {float(amount / max(view.bets)):.0f} times their bet"
    size = min(_SIZES, key=lambda size: abs(size - float(amount / view.pot)))
    return f"Bet {_SIZES[size]}"


def story(found: Situated) -> str:
    """Such as `You are on the button. Before the flop, the cutoff has raised.`"""
    situation, hand, opponent, _ = found
    other = position_of(opponent, len(hand.players))
    who = f"a player in {other}" if other in (Position.EARLY, Position.MIDDLE) else other
    pairs = [_OPENINGS[situation.opening], *map(_BETTORS.__getitem__, situation.bettors)]
    deeds = [over for over, _ in pairs[:-1]] + [pairs[-1][1]]
    times = ("Before the flop", *(f"On the {street}" for street in STREETS))
    callers = len(found.advice.turn.involved) - 1 if situation.opponents > 1 else 0
    crowd = f" {counted(callers, 'other')} only checked and called." if callers else ""
    told = " ".join(f"{when}, {deed.format(who)}." for when, deed in zip(times, deeds))
    place = f"{'on' if situation.seat is Position.BUTTON else 'in'} {situation.seat}"
    return f"You are {place}. {told}{crowd}"


def assumed_opponents(advice: Advice) -> str:
    profiles = [advice.profiles[other] for other in advice.turn.involved]
    kinds = listed(dict.fromkeys(profile.kind.name for profile in profiles))
    who, play = (f"{kinds} opponents", "play") if profiles[1:] else (f"a {kinds} opponent", "plays")
    plays = (best := profiles[0].starts_from) and f" who {play} the best {best} of hands"
    edited = ", and the range that you set" * any(profile.edited[1] for profile in profiles)
    return f"This assumes {who}{plays}{edited}."


def taken_for_granted(found: Situated) -> str:
    advice, hand = found.advice, found.hand
    stacks = (
        f"{len(hand.players)} players began with {hand.stacks[0] / hand.big_blind:,.0f} big blinds"
    )
    stacks = "this bet is all-in" if advice.turn.bettor_all_in else stacks
    return f"{assumed_opponents(advice)} Bets are the usual sizes, and {stacks}. {story(found)}"


def the_price(view: View) -> str:
    """Empty with nothing to call."""
    assert view.options
    call, pot = view.options.call, view.pot_to_win()
    need = f"You pay {call:,} for a pot of {pot:,}, and need {percent(float(call / pot))}."
    return need if call else ""
