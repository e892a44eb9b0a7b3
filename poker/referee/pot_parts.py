"""The parts of a pot. Each is won on one board, by the best high hand or the best low."""

from collections.abc import Sequence
from typing import NamedTuple

from poker.cards.card import Card, Cards
from poker.english import acting, doing, listed, opening, within_sentence
from poker.ranking.games import Side
from poker.ranking.hands import best_five, qualifies, strongest
from poker.referee import low_reasons, reasons
from poker.referee.reasons import Confusion, Contender, Reason, Setting

_BOARD_NAMES = ("the first board", "the second board")


class Players(NamedTuple):
    cards: Sequence[Cards]
    live: list[int]
    names: Sequence[str]


class PotPart:
    """Each live player's best five for this part, and who is ahead in it."""

    def __init__(self, players: Players, at: Setting, side: Side, board: int | None) -> None:
        """`board` counts from 0, and is None where there is only one."""
        self.cards, self.live, self.names = players
        self.at, self.side, self.board = at, side, board
        fives = {
            player: best_five(cards, at.board, at.game, at.rules, side=side, wild=at.wild)
            for player in self.live
            if len(cards := self.cards[player]) >= at.game.fewest
            and len(at.board) >= min(3, at.game.board)
        }
        self.hands = {player: hand for player, hand in fives.items() if qualifies(hand)}
        self.winners = self._best_of(self.live)
        self._misreadings: dict[tuple[int, ...], Reason | None] = {}

    @property
    def title(self) -> str:
        """Such as `the low on the first board`. Empty if this part is the whole pot."""
        side = f"the {self.side.name}" if len(self.at.game.sides) > 1 else ""
        board = "" if self.board is None else _BOARD_NAMES[self.board]
        return " on ".join(filter(None, (side, board)))

    def after(self, card: Card) -> "PotPart":
        """With one more card on the board."""
        at = self.at._replace(board=(*self.at.board, card))
        return PotPart(Players(self.cards, self.live, self.names), at, self.side, self.board)

    def best_of(self, players: list[int]) -> list[int]:
        return self.winners.copy() if players == self.live else self._best_of(players)

    def _best_of(self, players: list[int]) -> list[int]:
        if self.side.qualifier:
            players = [player for player in players if player in self.hands]
        if len(players) <= 1:
            return players
        return [players[index] for index in strongest([self.hands[player] for player in players])]

    def runner_up(self, players: list[int]) -> int | None:
        winners = self.best_of(players)
        losers = [player for player in players if player in self.hands and player not in winners]
        return self._best_of(losers)[0] if losers else None

    def result(self, winners: list[int], *, early: str = "") -> str:
        """Such as `Ann and Bo split the low`, to go inside a sentence."""
        names, title = [self.names[winner] for winner in winners], self.title
        if self.at.settled or len(self.live) == 1:
            if len(names) > 1:
                return f"{doing(names, 'split')} {title or 'the pot'}"
            return f"{doing(names, 'win')} {title}".strip()
        if len(names) > 1:
            return f"{doing(names, 'be')} level{title and f' in {title}'}{early}"
        return f"{doing(names, 'lead')}{title and f' in {title}'}{early}"

    def reason(self, players: list[int]) -> Reason:
        """One sentence that compares the winners with each other, or with the best loser."""
        winners, runner_up = self.best_of(players), self.runner_up(players)
        if not winners:
            return self._no_low(players)
        best = self._contender(winners[0])
        lead_in = opening(self.result(winners, early=" for now"))
        if len(players) == 1:
            what = self.title and f" for {self.title}"
            return Reason(f"{acting(best.name, 'be')} the only player, with {best.hand}{what}.")
        if len(winners) > 1:
            tied = [*map(self._contender, winners)]
            why = low_reasons.why_low_tie(tied) if self.side.low else reasons.why_tie(tied, self.at)
        elif runner_up is None:
            why = Reason(f"nobody else has a low, and {best.hand} qualifies")
        else:
            if len(players) > 2:
                lead_in += f", ahead of {within_sentence(self.names[runner_up])},"
            why = self._why_ahead(winners[0], runner_up)
        mentioned = self._mentioned(players)
        why = why.adding(None if mentioned is None else self._misreading(mentioned, winners))
        return why._replace(text=f"{lead_in} because {why.text}.")

    def why_lost(self, player: int) -> str:
        """A sentence for a live player who wins none of this part."""
        if player in self.winners or player not in self.live or len(self.live) == 1:
            return ""
        name, title = self.names[player], self.title
        if player not in self.hands:
            why = low_reasons.why_no_low(name, self.cards[player], self.at, self.side)
            where = "" if self.board is None else f" on {_BOARD_NAMES[self.board]}"
            return f"{acting(name, 'have')} no low{where} because {why.text}."
        why = self._why_ahead(self.winners[0], player).adding(
            self._misreading(player, self.winners)
        )
        winners = listed(within_sentence(self.names[winner]) for winner in self.winners)
        if self.at.settled:
            lead_in = f"{acting(name, 'lose')}{title and f' {title}'} to {winners}"
        else:
            lead_in = f"{acting(name, 'trail')} {winners}{title and f' in {title}'}"
        return f"{lead_in} because {why.text}."

    def without_a_low(self) -> list[int]:
        """The players with no low whom `reason` doesn't already mention."""
        if not self.side.qualifier or low_reasons.why_board_has_no_low(self.at, self.side):
            return []
        mentioned = self._mentioned(self.live)
        return [player for player in self.live if player not in self.hands and player != mentioned]

    def other_misreadings(self) -> list[str]:
        """Clauses on the losers' misreadings that `reason` has no room for."""
        losers = [player for player in self.live if player not in self.winners]
        clauses = {
            player: it for player in losers if (it := self._misreading(player, self.winners))
        }
        mentioned = self._mentioned(self.live) if clauses else None
        return [clause.text for player, clause in clauses.items() if player != mentioned]

    def _mentioned(self, players: list[int]) -> int | None:
        """Whose misreading the reason mentions: the best loser's, or else a winner's."""
        winners, runner_up = self.best_of(players), self.runner_up(players)
        if runner_up is not None:
            likeliest = [runner_up, *winners]
        else:
            likeliest = [*winners, *(player for player in players if player not in winners)]
        return next((player for player in likeliest if self._misreading(player, winners)), None)

    def _misreading(self, player: int, winners: list[int]) -> Reason | None:
        """A clause on how this player's cards look better than they are, if they do."""
        key = player, *winners
        if key not in self._misreadings:
            self._misreadings[key] = self._find_misreading(player, winners)
        return self._misreadings[key]

    def _find_misreading(self, player: int, winners: list[int]) -> Reason | None:
        if not self.side.low:
            shown = player in self.hands
            return reasons.misreading(self._contender(player), self.at) if shown else None
        if player in winners:
            return None
        if player in self.hands:
            ours, best = self._contender(player), self._contender(winners[0])
            return low_reasons.low_misreading(ours, best, self.at, self.side)
        if low_reasons.why_board_has_no_low(self.at, self.side):
            return None
        why = low_reasons.why_no_low(self.names[player], self.cards[player], self.at, self.side)
        return why if why.confusions else None

    def _no_low(self, players: list[int]) -> Reason:
        why = low_reasons.why_board_has_no_low(self.at, self.side)
        if not why:
            why = Reason(
                f"nobody can make {low_reasons.low_requirement(5, self.side)}", (Confusion.NO_LOW,)
            )
            mentioned = self._mentioned(players)
            why = why.adding(None if mentioned is None else self._misreading(mentioned, []))
        where = "" if self.board is None else f" on {_BOARD_NAMES[self.board]}"
        taken = "it all" if self.board is None else "that half"
        result = f", so the high takes {taken}" if self.at.settled else " yet"
        return why._replace(text=f"No low qualifies{where}{result}: {why.text}.")

    def _why_ahead(self, winner: int, loser: int) -> Reason:
        best, other = self.hands[winner], self.hands[loser]
        if self.side.low:
            return low_reasons.why_lower(best, other, self.at, self.side)
        return reasons.why_ahead(best, other, self.at)

    def _contender(self, player: int) -> Contender:
        return Contender(self.names[player], self.cards[player], self.hands[player])
