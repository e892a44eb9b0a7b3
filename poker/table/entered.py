"""A hold'em hand as it was played, entered a move at a time, and the keys that hold it.

A move is `f`, `c` for a check or a call, or the street's total for a bet or a raise.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from poker.cards.card import Cards, check_one_deck, read_cards, write_cards
from poker.cards.money import read_money
from poker.english import acting, whose
from poker.errors import PokerError, TooFewCardsError, located, quoted
from poker.ranking.games import HOLDEM
from poker.table.betting import Betting
from poker.table.events import CALL, ActionType, Event, raise_to
from poker.table.payout import contest_at_end, payouts
from poker.table.played_hand import ENTERED, PLAY_TABLE, Origin, PlayedHand
from poker.table.replay import with_deep_stacks
from poker.table.setup import Keys, Said, Setup, read_setup, seat_of, setup_of

MOST_MOVES = 150
_STREETS = HOLDEM.streets


@dataclass(frozen=True)
class Entered:
    setup: Setup
    hand: PlayedHand  # with only as much of the board as has been reached
    betting: Betting
    moves: list[str]  # those that stand
    fault: str  # what was impossible about the next

    @property
    def closed(self) -> bool:
        return _is_closed(self.betting)

    @property
    def board_due(self) -> int:
        """How many cards the board must have for the hand to go on."""
        betting = self.betting
        if len(betting.live) == 1 or betting.to_act is not None:
            return _STREETS[betting.round].board
        return HOLDEM.board if self.closed else _STREETS[betting.round + 1].board

    @property
    def over_for_the_user(self) -> bool:
        return self.closed or self.setup.user not in self.betting.live

    def passing(self) -> list[str]:
        """The folds and checks that would bring the user's turn, or end the round."""
        betting, moves = self.betting.copy(), []
        while (player := betting.to_act) not in (None, self.setup.user):
            assert player is not None
            moves.append("f" if betting.options(player).call else "c")
            _make(betting, moves[-1], "")
        return moves


def _is_closed(betting: Betting) -> bool:
    """Whether the betting is over for the whole hand."""
    able = sum(bool(betting.stacks[player]) for player in betting.live)
    return betting.to_act is None and (able < 2 or betting.round == len(_STREETS) - 1)


def read_entered(said: Said, cards: Cards, board: Cards) -> Entered:
    """The moves stop at one that is impossible, and wait where the board isn't yet known."""
    setup = read_setup(said)
    betting, players = setup.posted(), list(setup.seated())
    given = (said("actions") or "").lower().replace(",", " ").split()
    made, fault = _play(betting, given, board, [player.name for player in players])
    for player, held in (_shown(said, setup, cards + board) | {setup.user: cards}).items():
        players[player] = players[player]._replace(dealt=held)
    hand = PlayedHand(
        "",
        HOLDEM.name,
        betting.big_blind,
        tuple(players),
        tuple(betting.events),
        board[: _STREETS[betting.round].board],
        setup.user,
        finished=False,
        origin=Origin(PLAY_TABLE if said("bots") else ENTERED),
    )
    if _is_closed(betting) and (len(betting.live) == 1 or len(hand.board) == HOLDEM.board):
        hand = _settled(hand, betting, mucked=bool(said("mucked")))
    return Entered(setup, hand, betting, given[:made], fault)


def _play(
    betting: Betting, moves: Sequence[str], board: Cards, names: Sequence[str]
) -> tuple[int, str]:
    """How many are made, and why the next can't be."""
    for made, move in enumerate(moves):
        _deal(betting, board)
        if betting.to_act is None and not _is_closed(betting):
            return made, ""
        try:
            if betting.to_act is None:
                raise PokerError("The betting is over.")
            if made == MOST_MOVES:
                raise PokerError(f"A hand can have {MOST_MOVES} moves at most.")
            _make(betting, move, names[betting.to_act])
        except PokerError as error:
            return made, f"Move {made + 1}, {quoted(move)}, is impossible. {error}"
    _deal(betting, board)
    return len(moves), ""


def _deal(betting: Betting, board: Cards) -> None:
    for street in _STREETS[betting.round + 1 :]:
        if betting.to_act is None and len(betting.live) > 1 and len(board) >= street.board:
            betting.next_round()


def _make(betting: Betting, move: str, name: str) -> None:
    player = betting.to_act
    assert player is not None
    if move == "f":
        betting.record(player, ActionType.FOLD)  # People do fold when they could check.
    elif move == "c":
        betting.act(CALL)
    elif not any(map(str.isdecimal, move)):
        raise PokerError("Write f for a fold, c for a check or call, or the total of a bet.")
    else:
        total, (_, least, most, opening) = read_money(move), betting.options(player)
        if not most:
            raise PokerError(f"{acting(name, 'have')} no right to raise here.")
        if not least <= total <= most:
            what = "bet must be from" if opening else "raise must be to a total from"
            owner = whose(name)
            raise PokerError(f"{owner[0].upper()}{owner[1:]} {what} {least:,} to {most:,}.")
        betting.act(raise_to(total))


def shown_key(player: int, players: int) -> str:
    return f"shown{seat_of(player, players)}"


def _shown(said: Said, setup: Setup, seen: Cards) -> dict[int, Cards]:
    """A hand that is still being picked is left out."""
    found, places = {}, [("your cards and the board", seen)]
    for player, who in enumerate(setup.seated()):
        if player != setup.user and (text := said(shown_key(player, setup.players))):
            with located(who.name):
                held = read_cards(text)
                places.append((f"{whose(who.name)} cards", held))
                try:
                    HOLDEM.check_hand(held)
                except TooFewCardsError:
                    continue
            found[player] = held
    check_one_deck(places)
    return found


def _settled(hand: PlayedHand, betting: Betting, *, mucked: bool) -> PlayedHand:
    """Nobody is paid unless it is known who wins every pot. A hand that is `mucked` loses."""
    hand = replace(hand, finished=True)
    claiming = [at for at in betting.live if hand.cards[at] or len(betting.live) == 1]
    rest = [betting.stakes[at] for at in betting.live if at not in claiming]
    covered = max((betting.stakes[at] for at in claiming), default=-1)
    if rest and not (mucked and covered >= sorted(betting.stakes)[-2]):
        return hand
    paid = payouts(contest_at_end(hand, claiming), betting)
    players = (player._replace(collected=won) for player, won in zip(hand.players, paid))
    return replace(hand, players=tuple(players))


def move_of(event: Event) -> str:
    if event.is_bet_or_raise:
        return str(event.total)
    return "f" if event.type is ActionType.FOLD else "c"


def keys_of(hand: PlayedHand) -> Keys:
    """Of a hand with a hero. Others' cards are left out until it is over, and names always."""
    hand = with_deep_stacks(hand)
    setup = setup_of(hand)
    keys = {"cards": write_cards(hand.cards[setup.user]), "board": write_cards(hand.board)}
    keys |= setup.keys() | {"actions": ",".join(move_of(e) for e in hand.events if e.is_choice)}
    keys["bots"] = "yes" * (any(setup.kinds) and not hand.picked)
    if hand.finished:
        for player, held in enumerate(hand.cards):
            if player != setup.user and (hand.picked or (player in hand.live and hand.live[1:])):
                keys[shown_key(player, setup.players)] = write_cards(held)
        unshown = hand.live[1:] and not all(hand.cards[player] for player in hand.live)
        keys["mucked"] = "yes" * bool(unshown and not hand.undecided)
    return without_blanks(keys)


def without_blanks(keys: Mapping[str, str]) -> Keys:
    return {key: value for key, value in keys.items() if value}
