"""The coach's reasons. Each names the kind of hand, what beats or pays it, and a rule to keep."""

from typing import NamedTuple

from poker.cards.card import Rank
from poker.coach.advice import Advice
from poker.coach.reasons import DRAW, UNPAIRED, AdviceReason, Rule, StartingKind
from poker.english import capitalised, counted
from poker.study.hand_kinds import MADE, NOTHING
from poker.table.positions import position_of


class _Start(NamedTuple):
    name: str
    merit: str
    flaw: str


_STARTS = {
    StartingKind.BIG_PAIR: _Start(
        "a big pair", "beats most hands already", "is far behind a bigger one"
    ),
    StartingKind.MEDIUM_PAIR: _Start(
        "a medium pair", "is ahead of any two high cards", "is far behind a bigger one"
    ),
    StartingKind.SMALL_PAIR: _Start(
        "a small pair",
        "leads unpaired hands, or may flop a set",
        "flops a set only one time in eight",
    ),
    StartingKind.BIG_ACE: _Start(
        "a big ace", "has the kicker to beat weaker aces", "is behind the big pairs"
    ),
    StartingKind.SUITED_ACE: _Start(
        "a suited ace",
        "can make top pair or the best flush",
        "loses to an ace with a better kicker",
    ),
    StartingKind.WEAK_ACE: _Start(
        "a weak ace", "beats any unpaired hand with no ace", "loses to an ace with a better kicker"
    ),
    StartingKind.HIGH_CARDS: _Start(
        "a high-card hand", "makes top pair with a good kicker", "often loses to a better kicker"
    ),
    StartingKind.SUITED_CONNECTOR: _Start(
        "a suited connector", "can make a straight or a flush", "misses most flops"
    ),
    StartingKind.SUITED: _Start(
        "a suited hand", "can make a pair or a flush", "seldom makes its flush"
    ),
    StartingKind.WEAK_KICKER: _Start(
        "a hand with one high card", "can make a high pair", "has too weak a kicker"
    ),
    StartingKind.LOW_CARDS: _Start(
        "a low offsuit hand", "can still hit the board", "makes pairs that higher cards beat"
    ),
}
# Our hand, and theirs.
_MADE = {
    "straight flush": ("a straight flush", "a straight flush"),
    "quads": ("four of a kind", "four of a kind"),
    "full house": ("a full house", "a full house"),
    "flush": ("a flush", "a flush"),
    "straight": ("a straight", "a straight"),
    "set": ("a set", "a set"),
    "trips": ("trips", "trips"),
    "two pair": ("two pair", "two pair"),
    "overpair": ("an overpair", "an overpair"),
    "top pair": ("top pair", "top pair"),
    "pocket pair below top": ("a middle pocket pair", "a pocket pair"),
    "second pair": ("second pair", "second pair"),
    "weak pair": ("a low pair", "a low pair"),
    "ace high": ("ace high", "ace high"),
    NOTHING: ("no pair", "a missed hand"),
    DRAW: ("a draw", "a draw"),
}
_DRAWS = {
    "combo draw": "a flush and straight draw",
    "flush draw": "a flush draw",
    "open-ended": "a straight draw",
    "gutshot": "a gutshot",
}
# With the order before it, a reason fits three lines on a small phone.
_RULES = {
    Rule.PRIZES: "{hand} is worth it for chips, but not for prizes. Near the money, risk less.",
    Rule.OPEN: "{hand} {merit}. That is enough from {seat}, and first in, you raise.",
    Rule.WAIT: "{hand} {flaw}. With {waiting} still to act, wait for better.",
    Rule.SHOVE: "{hand} {merit}. With stacks of {depth}, go in while they can still fold.",
    Rule.WAIT_SHORT: "{hand} {flaw}. With stacks of {depth}, it is all-in or nothing.",
    Rule.ISOLATE: "{hand} {merit}. A limp is usually a weak hand, so make it pay.",
    Rule.CHEAP_FLOP: "{hand} {merit}. See a cheap flop, and give up if you miss.",
    Rule.NOT_EVEN_CHEAP: "{hand} {flaw}. A cheap flop is no bargain if you come second.",
    Rule.FREE_FLOP: "{hand} {merit}. If it isn't worth a raise, take the free flop.",
    Rule.RERAISE: "{hand} {merit}. When you beat the hands that raise, build the pot.",
    Rule.LIGHT_RERAISE: "{hand} {merit}. A re-raise can also make better hands fold.",
    Rule.RESHOVE: "{hand} {merit}. With stacks of {depth}, any raise ties you in.",
    Rule.SET_MINE: (
        "{hand} is cheap here, and a set can win a deep stack. Be ready to fold if you miss."
    ),
    Rule.SEE_A_FLOP: "{hand} {merit}. {discount}",
    Rule.RESPECT_THE_RAISE: "{hand} {flaw}. {warning}",
    Rule.CALL_ALL_IN: "{hand} {merit}. All-in, the price decides: {odds} is enough.",
    Rule.FOLD_TO_ALL_IN: "{hand} {flaw}. Judge it against the hands that go all-in.",
    Rule.VALUE: "{hand} gets paid by {worse}. {urge}",
    Rule.PROTECTION: "{hand} is often best now, but the board can change. Don't give a free card.",
    Rule.BLOCK: "{hand} {stands}. A bet of your own can cost less than calling theirs.",
    Rule.THIN: "{hand} {stands}. A bet can push out hands that tie with yours, or just beat it.",
    Rule.SEMI_BLUFF: (
        "{draw} wins two ways: they fold now, or it comes in. Draws make the best bluffs."
    ),
    Rule.BLUFF: (
        "{hand} {loses}, but a bet often makes them fold. Bluff when their betting shows little."
    ),
    Rule.COMMITTED: (
        "{hand} can still win, and little stack is left. If you wouldn't fold, bet it yourself."
    ),
    Rule.GIVE_UP: (
        "{hand} {loses}, and too few hands would fold. When a bluff won't work, save the chips."
    ),
    Rule.CROWDED: "{hand} {loses}, and among {rivals} someone has often hit. Don't bluff a crowd.",
    Rule.FREE_CARD: "{draw} needs another card to beat {better}. Draw for free when you can.",
    Rule.TO_THE_RAISER: "{hand} {stands}. Let the last raiser act first: they often bet.",
    Rule.TRAP: (
        "{hand} is well ahead, but {worse} would often fold now. Give weak hands room to bet."
    ),
    Rule.SMALL_POT: "{hand} {stands}. {modest}",
    Rule.SPLIT: "The board plays, and nobody can beat it. Never fold your part of a split pot.",
    Rule.AHEAD: "{hand} beats most hands that bet, such as {worse}. {patience}",
    Rule.GOOD_PRICE: "{hand} {stands}. At this price, {odds} is enough.",
    Rule.DRAW_AT_A_PRICE: (
        "{draw} can overtake {better}. Draw when the price is right: {odds} is enough."
    ),
    Rule.IMPLIED_ODDS: (
        "{hoping} can improve to beat {better}. Count what you can then win from their stack."
    ),
    Rule.CLOSE: "{hand} {stands}. It is close, and strong players mostly {action} such a hand.",
    Rule.BEATEN: "{hand} {loses}, and {bet} is too often that or better. {let_go}",
    Rule.DEAR_DRAW: (
        "{draw} comes in too seldom to pay this much against {better}. Draw only at a good price."
    ),
    Rule.MORE_TO_PAY: "{hand} {loses}, and {pressure}. Fold what can't stand the pressure.",
}


def kind_of_hand(held: str) -> str:
    """For one of `HELD`."""
    return _MADE[held][0] if held in _MADE else _STARTS[StartingKind[held]].name


def why(advice: Advice) -> str:
    reason = AdviceReason(advice)
    words = _AfterTheFlop(reason) if advice.turn.board else _BeforeTheFlop(reason)
    return capitalised(_RULES[reason.rule].format_map(words))


class _Words:
    """What a sentence's blanks stand for. Only those that it has are worked out."""

    def __init__(self, reason: AdviceReason) -> None:
        self.reason, self.turn, self.action = reason, reason.turn, reason.advice.action

    def __getitem__(self, blank: str) -> str:
        return str(getattr(self, blank))

    @property
    def odds(self) -> str:
        needed = self.reason.advice.needed
        if needed > 0.55:
            return f"winning {min(round(10 * needed), 9)} times in 10"
        if needed > 0.44:
            return "winning half the time"
        return "winning 2 times in 5" if needed > 0.37 else f"winning 1 time in {1 / needed:,.0f}"


class _BeforeTheFlop(_Words):
    def __init__(self, reason: AdviceReason) -> None:
        super().__init__(reason)
        self.hand, self.merit, self.flaw = _STARTS[reason.starting_kind]
        turn = self.turn
        self.seat = position_of(turn.player, turn.seats)
        self.waiting = counted(len(turn.opponents), "player")
        self.depth = counted(max(round(turn.depth), 1), "big blind")

    @property
    def discount(self) -> str:
        turn = self.turn
        if self.reason.equities.heads_up(self.reason.advice.main_opponent) >= 0.5:
            return "Just call, and keep worse hands in."
        if turn.bet:
            return "With chips already in, a flop costs you less."
        in_position = turn.player > turn.involved[-1]
        return "In position, more hands are worth a flop." if in_position else "Fold if you miss."

    @property
    def warning(self) -> str:
        if self.turn.raises > 1:
            return "A re-raise means a very good hand."
        if self.turn.stack < 15 * self.turn.call:
            return "The stacks are too short to pay for a miss."
        return "To call a raise takes a better hand than to open."


class _AfterTheFlop(_Words):
    @property
    def hand(self) -> str:
        made, above = self.reason.hit.made, self.reason.kickers_above
        if made == NOTHING:
            high = Rank(self.reason.equities.own[0] // 4 + 2).name.lower()
            return "the board's own hand" if self.reason.plays_the_board else f"{high} high"
        if made not in UNPAIRED and self.reason.draw not in (None, "gutshot"):
            return f"{_MADE[made][0]} with {self.draw}"
        if above is None:
            return _MADE[made][0]
        return f"{made}, {'best' if not above else 'good' if above <= 2 else 'weak'} kicker,"

    @property
    def draw(self) -> str:
        return _DRAWS[self.reason.draw or ""]

    @property
    def hoping(self) -> str:
        return self.draw if self.reason.draw else self.hand

    def _theirs(self, made: str, *, better: bool) -> str:
        ours, name = self.reason.hit.made, _MADE[made][1]
        if made != ours:
            # On a paired board a pair in the hand can outrank what is named above it.
            odd = made in MADE and (MADE.index(made) < MADE.index(ours)) != better
            return f"a {'better' if better else 'weaker'} hand" if odd else name
        if made in ("top pair", "trips", "ace high"):
            return f"a {'better' if better else 'worse'} kicker"
        if made == NOTHING:
            return "higher cards" if better else "lower cards"
        kind = "pair" if "pair" in made and made != "two pair" else name.removeprefix("a ")
        return f"a {'higher' if better else 'lower'} {kind}"

    @property
    def better(self) -> str:
        if not (made := self.reason.beaten_by):
            return "their hand"
        any_pair = self.reason.hit.made in UNPAIRED and not self.reason.plays_the_board
        return "a pair" if any_pair else self._theirs(made, better=True)

    @property
    def worse(self) -> str:
        return self._theirs(made, better=False) if (made := self.reason.beats) else "a bluff"

    @property
    def loses(self) -> str:
        return f"loses to {self.better}" if self.reason.beaten_by else "can be overtaken"

    @property
    def stands(self) -> str:
        if not self.reason.beats:
            return self.loses if self.reason.beaten_by else "splits the pot"
        return f"beats {self.worse}" + (
            f" but not {self.better}" if self.reason.ahead > 0.1 else ""
        )

    @property
    def rivals(self) -> str:
        return counted(len(self.turn.involved), "opponent")

    @property
    def bet(self) -> str:
        if self.turn.raises > 1:
            return "a raise"
        if self.turn.callers:
            return "a bet or a call"
        return "a big bet" if self.turn.pot_odds > 0.3 else "this bet"

    @property
    def let_go(self) -> str:
        return "Don't pay just to see." if self.turn.closing else "Don't chase when you are behind."

    @property
    def pressure(self) -> str:
        return "others are still in" if self.turn.closing else "more bets will come"

    @property
    def urge(self) -> str:
        if self.reason.advice.all_in:
            return "With little stack left, get it in while ahead."
        if len(self.turn.board) == 5:
            return "The river is the last chance to be paid."
        if len(self.turn.involved) > 1:
            return "In a crowd, make them all pay to draw."
        return (
            "Raise when worse hands will call."
            if self.turn.call
            else "Bet when worse hands will call."
        )

    @property
    def modest(self) -> str:
        if len(self.turn.board) == 5:
            return "If no worse hand would call, don't bet."
        return "With a modest hand, keep the pot small."

    @property
    def patience(self) -> str:
        if not self.turn.may_raise:
            return "Never fold the likely winner."
        return "Don't raise worse hands away."
