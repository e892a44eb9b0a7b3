"""One hand of hold'em or five-card draw, from the blinds to the payout."""

from collections.abc import Sequence
from typing import NamedTuple

from poker.cards.card import Cards
from poker.errors import PokerError
from poker.ranking.games import DRAW, HOLDEM, Game
from poker.ranking.rules import STANDARD
from poker.referee.pots import Settlement
from poker.referee.reasons import Setting
from poker.referee.showdowns import Contest
from poker.table.betting import Betting, Options, blind_posters


class Variant(NamedTuple):
    game: Game
    most_seats: int
    rounds: tuple[str, ...]
    board_sizes: tuple[int, ...]  # in each round; without a board, players draw between rounds

    def cards_needed(self, players: int) -> int:
        return players * self.game.most * (1 if self.game.board else 2) + self.game.board


VARIANTS = {
    variant.game.name: variant
    for variant in (
        Variant(HOLDEM, 6, ("Before the flop", "Flop", "Turn", "River"), (0, 3, 4, 5)),
        Variant(DRAW, 5, ("Before the draw", "After the draw"), (0, 0)),
    )
}


class Action(NamedTuple):
    kind: str  # fold, call (a check too), raise (a bet too) or draw
    amount: int = 0  # raised to
    thrown: Cards = ()


FOLD, CALL = Action("fold"), Action("call")


class Event(NamedTuple):
    """What the whole table saw someone do."""

    round: int
    player: int
    verb: str  # post, fold, check, call, bet, raise or draw
    amount: int  # chips called, chips bet or raised to, or cards drawn
    all_in: bool = False

    @property
    def is_bet_or_raise(self) -> bool:
        return self.verb in ("bet", "raise")


class View(NamedTuple):
    """All that the player to act can know."""

    game: Game
    player: int
    cards: Cards
    thrown: Cards
    board: Cards
    round: int
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    totals: tuple[int, ...]
    opponents: tuple[int, ...]  # still in the hand
    events: tuple[Event, ...]
    options: Options | None  # None when it is time to draw

    @property
    def pot(self) -> int:
        return sum(self.totals)

    def pot_if_all_call(self) -> int:
        """What this player could win by calling, if everyone still in called too."""
        stake = self.totals[self.player] + (self.options.call if self.options else 0)
        return sum(
            min(stake, total + (stack if player in self.opponents or player == self.player else 0))
            for player, (total, stack) in enumerate(zip(self.totals, self.stacks))
        )

    def sized(self, share_of_pot: float) -> int:
        """The legal amount nearest to a raise of this share of the pot after calling."""
        assert self.options
        call, allowed, _ = self.options
        wanted = max(self.bets) + round(share_of_pot * (self.pot + call))
        return min(max(wanted, allowed[0]), allowed[-1])


class Deal:
    def __init__(self, variant: Variant, stacks: Sequence[int], deck: Cards) -> None:
        players, size = len(stacks), variant.game.most
        self.variant, self.betting, self.round = variant, Betting(stacks), 0
        self.hands = [deck[player : players * size : players] for player in range(players)]
        self.thrown: list[Cards] = [() for _ in stacks]
        self.board: Cards = ()
        self.stub = deck[players * size :]
        self.events = [
            Event(0, player, "post", self.betting.bets[player], not self.betting.stacks[player])
            for player in blind_posters(players)
        ]
        self._drawers: list[int] = []
        self._move_on()

    @property
    def to_act(self) -> int | None:
        """None once the hand is over."""
        return next(iter(self._drawers or self.betting.waiting), None)

    @property
    def stage(self) -> str:
        return "The draw" if self._drawers else self.variant.rounds[self.round]

    def view(self) -> View:
        player, betting = self.to_act, self.betting
        assert player is not None
        return View(
            self.variant.game,
            player,
            self.hands[player],
            self.thrown[player],
            self.board,
            self.round,
            tuple(betting.stacks),
            tuple(betting.bets),
            tuple(betting.totals),
            tuple(other for other in betting.live if other != player),
            tuple(self.events),
            None if self._drawers else betting.options(),
        )

    def act(self, action: Action) -> None:
        player = self.to_act
        if player is None:
            raise PokerError("The hand is over.")
        if (action.kind == "draw") != bool(self._drawers):
            raise PokerError(f"It is time to {'draw' if self._drawers else 'bet'}.")
        verb, amount = self._draw(player, action.thrown) if self._drawers else self._bet(action)
        all_in = verb != "draw" and not self.betting.stacks[player]
        self.events.append(Event(self.round, player, verb, amount, all_in))
        self._move_on()

    def showdown(self, names: Sequence[str]) -> tuple[Contest, Settlement]:
        at = Setting(self.board, self.variant.game, STANDARD)
        table = Contest(self.hands, self.betting.live, at, names)
        return table, table.settle(self.betting.totals)

    def final_stacks(self) -> list[int]:
        _, paid = self.showdown([])
        return [stack + payout for stack, payout in zip(self.betting.stacks, paid.payouts)]

    def _bet(self, action: Action) -> tuple[str, int]:
        call, _, opening = self.betting.options()
        if action.kind == "fold":
            self.betting.fold()
            return "fold", 0
        if action.kind == "call":
            self.betting.call()
            return "call" if call else "check", call
        self.betting.raise_to(action.amount)
        return "bet" if opening else "raise", action.amount

    def _draw(self, player: int, thrown: Cards) -> tuple[str, int]:
        kept = tuple(card for card in self.hands[player] if card not in thrown)
        if len(kept) + len(thrown) != len(self.hands[player]):
            raise PokerError("Only cards in your hand can be thrown.")
        self.hands[player], self.thrown[player] = kept + self._take(len(thrown)), thrown
        self._drawers.pop(0)
        return "draw", len(thrown)

    def _move_on(self) -> None:
        sizes = self.variant.board_sizes
        while self.to_act is None and len(self.betting.live) > 1 and self.round + 1 < len(sizes):
            self.round += 1
            self.betting.next_round()
            self.board += self._take(sizes[self.round] - len(self.board))
            self._drawers = [] if self.board else self.betting.live.copy()

    def _take(self, count: int) -> Cards:
        taken, self.stub = self.stub[:count], self.stub[count:]
        return taken
