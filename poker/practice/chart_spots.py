"""The turn before the flop that a starting-hand chart is for."""

from typing import NamedTuple

from poker.cards.card import read_cards
from poker.coach.advice import Advice
from poker.coach.candidates import usual_total
from poker.coach.parameters import RESHOVE_DEPTHS, SHOVE_DEPTHS
from poker.coach.situations import Opening
from poker.errors import PokerError, quoted, whole_number
from poker.table.entered import Entered, read_entered
from poker.table.setup import USUAL_DEPTH, Said, in_order_of_play, player_at, read_players, seat_key
from poker.table.view import View, view_of

BIG_BLIND = 100
SHORTEST, DEEPEST = 3, 500
CHARTED = (Opening.FIRST, Opening.RAISED, Opening.RERAISED)
_ANY_CARDS = read_cards("AsAd")


class ChartSpot(NamedTuple):
    players: int
    user: int
    depth: int
    opening: Opening
    raiser: int = 0  # who raised before the user, or raised the user again

    @property
    def order(self) -> list[int]:
        return in_order_of_play(self.players)

    def raisers(self, opening: Opening) -> list[int]:
        at = self.order.index(self.user)
        return self.order[:at] if opening is Opening.RAISED else self.order[at + 1 :]

    @property
    def openings(self) -> list[Opening]:
        """Those that can be. A short stack's first raise is all-in, which nobody raises again."""
        deep = self.depth > RESHOVE_DEPTHS[0]
        return [it for it in CHARTED if self.raisers(it) and (deep or it is not Opening.RERAISED)]

    def view(self) -> View:
        raising = {
            Opening.FIRST: [],
            Opening.RAISED: [self.raiser],
            Opening.RERAISED: [self.user, self.raiser],
        }[self.opening]
        moves: list[str] = []
        while True:
            entered = self._after(moves)
            player = entered.betting.waiting[0]
            view = view_of(player, entered.betting, entered.hand)
            if raising[:1] == [player]:
                advice, raising = Advice(view), raising[1:]
                total = (
                    advice.turn.most if self.depth <= SHOVE_DEPTHS[0] else usual_total(advice.turn)
                )
                moves.append(str(advice.line.amount(player, total)))
            elif player == self.user:
                return view
            else:
                moves.append("f")

    def _after(self, moves: list[str]) -> Entered:
        keys = {
            "players": str(self.players),
            "seat": seat_key(self.user, self.players),
            "blinds": f"{BIG_BLIND // 2},{BIG_BLIND}",
            "stacks": str(self.depth * BIG_BLIND),
            "actions": ",".join(moves),
        }
        return read_entered(keys.get, _ANY_CARDS, ())


def read_chart_spot(said: Said) -> ChartSpot:
    """Where the choices don't fit together, it is the nearest spot that can be."""
    players, name = read_players(said), said("preflop") or Opening.FIRST
    if name not in CHARTED:
        raise PokerError(f"There is no chart for {quoted(name)}. Choose from {', '.join(CHARTED)}.")
    depth = whole_number(said("stack") or USUAL_DEPTH, "The stack", SHORTEST, DEEPEST)
    spot = ChartSpot(players, player_at(said("seat") or "button", players), depth, Opening(name))
    spot = spot if spot.opening in spot.openings else spot._replace(opening=spot.openings[0])
    raisers = spot.raisers(spot.opening)
    wanted = [player_at(seat, players) for seat in (said("raiser"),) if seat]
    if spot.opening is Opening.RERAISED:
        usual = [players - 1, raisers[-1]]
    else:
        usual = [players - 2, raisers[0]] if spot.user < 2 else [max(spot.user - 2, 2)]
    return spot._replace(raiser=next(at for at in (*wanted, *usual, *raisers) if at in raisers))
