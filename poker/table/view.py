"""What one player knows on their turn. The coach and the bots see nothing else."""

from typing import NamedTuple

from poker.cards.card import Cards
from poker.ranking.games import Game
from poker.table.betting import Betting, Options, rounded
from poker.table.events import Event, Money
from poker.table.played_hand import PlayedHand


class View(NamedTuple):
    game: Game
    player: int
    cards: Cards
    thrown: Cards
    board: Cards
    round: int
    big_blind: Money
    starting_stacks: tuple[Money, ...]
    stacks: tuple[Money, ...]
    bets: tuple[Money, ...]  # on this street
    totals: tuple[Money, ...]  # in the whole hand
    pot: Money
    opponents: tuple[int, ...]  # still in the hand
    styles: tuple[str, ...]  # as the table shows them
    bots: bool  # whether those are the computer's seats, and not people whom the user has marked
    tournament: bool
    events: tuple[Event, ...]
    options: Options | None  # None when it is time to draw

    @property
    def stage(self) -> str:
        return self.game.streets[self.round].name if self.options else "The draw"

    def pot_to_win(self) -> Money:
        """With this player's call in it, and without what they haven't the chips to match."""
        assert self.options
        reach = self.bets[self.player] + self.stacks[self.player]
        return self.pot + self.options.call - sum(bet - reach for bet in self.bets if bet > reach)

    def pot_if_all_call(self) -> Money:
        """What this player could win by calling, if everyone still in called too."""
        stake = self.totals[self.player] + (self.options.call if self.options else 0)
        staked = sum(
            min(stake, total + (stack if player in self.opponents or player == self.player else 0))
            for player, (total, stack) in enumerate(zip(self.totals, self.stacks))
        )
        return staked + self.pot - sum(self.totals)

    def sized(self, share_of_pot: float) -> Money:
        """The legal raise nearest to this fraction of the pot after calling."""
        assert self.options
        more = share_of_pot * float(self.pot + self.options.call)
        return self.nearest_raise(float(max(self.bets)) + more)

    def nearest_raise(self, wanted: float) -> Money:
        assert self.options
        return self.options.nearest(rounded(wanted, self.big_blind, self.pot))


def view_of(player: int, betting: Betting, hand: PlayedHand) -> View:
    """`hand` may be as it was later: what was still to come is left out."""
    game, players, board, own = hand.played, hand.players, hand.board, hand.players[player]
    has_drawn = bool(betting.round) and player not in betting.drawers
    return View(
        game,
        player,
        own.cards if has_drawn else own.dealt,
        own.thrown if has_drawn else (),
        board[: game.streets[betting.round].board],
        betting.round,
        betting.big_blind,
        tuple(each.stack for each in players),
        tuple(betting.stacks),
        tuple(betting.bets),
        tuple(betting.totals),
        betting.pot,
        tuple(other for other in betting.live if other != player),
        tuple(each.style for each in players),
        not hand.picked,
        bool(hand.origin.tournament),
        tuple(betting.events),
        None if betting.drawers else betting.options(player),
    )
