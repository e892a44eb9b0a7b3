"""Replays a parsed hand with chips, checks it against its totals, and gives a `PlayedHand`."""

from collections.abc import Mapping
from itertools import islice, product
from operator import add

from poker.cards.card import Cards, check_one_deck
from poker.errors import PokerError, quoted, whole_number
from poker.formats.sites.grammar import LineKind, ParsedLine, Site
from poker.formats.sites.parsed import ParsedHand
from poker.formats.sites.parser import parse_hand
from poker.ranking.games import MOST_PLAYERS
from poker.table.betting import Chips, blind_posters
from poker.table.events import ActionType, Money
from poker.table.payout import contest_at_end, payouts
from poker.table.played_hand import Finish, PlayedHand, Player
from poker.table.replay import betting_of

_BLINDS = (LineKind.SMALL_BLIND, LineKind.BIG_BLIND)
_FORCED = frozenset(
    {LineKind.ANTE, *_BLINDS, LineKind.STRADDLE, LineKind.LATE_POST, LineKind.LIVE_POST}
)
_CASH_OUTS = (LineKind.CASHED_OUT, LineKind.HOUSE_PAYS, LineKind.HOUSE_TAKES)
# Every line needs these, and looking an enum's member up is slow.
_FOLD, _STREET = LineKind.FOLD, LineKind.STREET
_CALLS, _TOTALS = (LineKind.CALL, LineKind.CALL_TO), (LineKind.CALL_TO, LineKind.BET_TO)
_BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
_NO_FINISH = Finish()
_FIRST_RUN = ("", "first", "1")


def read_site_hand(site: Site, text: str) -> PlayedHand:
    return replay_hand(parse_hand(site, text))


def replay_hand(parsed: ParsedHand) -> PlayedHand:
    replay, header = _SiteReplay(parsed), parsed.header
    if not replay.chips.big_blind:
        raise PokerError("Its blinds are nothing.")
    for name, paid in zip(replay.names, map(add, replay.chips.totals, replay.chips.antes)):
        if (stated := parsed.paid.get(name, paid)) != paid:
            raise PokerError(f"{quoted(name)} puts in {paid:,}, where its total is {stated:,}.")
    won, returned = _winnings(parsed, replay)
    cashed = _cash_outs(parsed, replay, won)
    players = tuple(
        Player(
            name,
            parsed.seats[name].stack,
            parsed.cards.get(name, ()),
            won[at] + returned[at],
            parsed.seats[name].number,
            cashed=cashed[at],
            finish=parsed.finishes.get(name, _NO_FINISH),
        )
        for at, name in enumerate(replay.names)
    )
    hand = PlayedHand(
        header.id,
        header.game.name,
        replay.chips.big_blind,
        players,
        tuple(replay.chips.events),
        replay.board,
        replay.indexes.get(parsed.heroes[0]) if len(parsed.heroes) == 1 else None,
        other_boards=tuple(replay.other_boards.values()),
        limit=header.limit,
        origin=header.origin,
        unclaimed=parsed.dealt.get("", ()),
    )
    _check_cards(hand)
    if parsed.total is None and parsed.fees is None and hand.rake:
        _check_winners(hand)
    return hand


class _SiteReplay:
    """Plays a hand's actions out with chips, refusing any that can't have happened."""

    def __init__(self, parsed: ParsedHand) -> None:
        posts = [move for move in parsed.actions if move[1].kind in _FORCED]
        self.names, self._small_blind = _dealt_in(parsed, posts)
        self.indexes = {name: index for index, name in enumerate(self.names)}
        stacks = [parsed.seats[name].stack for name in self.names]
        self.chips = Chips(stacks, _big_blind(parsed, posts))
        self.board: Cards = ()
        self.other_boards: dict[str, Cards] = {}
        self._post(posts)
        for name, line in parsed.actions:
            if line.kind is _STREET:
                self._deal(line)
            elif line.kind not in _FORCED:
                self._act(name, line)
        self._close_round()
        self._finish_board(parsed.summary_board)

    def _post(self, posts: list[tuple[str, ParsedLine]]) -> None:
        chips, count = self.chips, len(self.names)
        dead: list[Money] = [0] * count
        live: dict[int, Money] = {}
        for name, line in posts:
            player, amount = self.indexes[name], line.amount
            if line.kind is LineKind.LATE_POST:
                amount = chips.big_blind if amount >= chips.big_blind else 0
            elif line.kind is LineKind.LIVE_POST:
                amount = min(amount, chips.big_blind)
            # A small blind from any other seat is one that was missed.
            elif line.kind is LineKind.ANTE or (
                line.kind is LineKind.SMALL_BLIND and name != self._small_blind
            ):
                amount = 0
            dead[player] += line.amount - amount
            if amount:
                live[player] = max(amount, live.get(player, 0))
        for player in (*blind_posters(count), *range(2, count)):
            if dead[player]:
                chips.record(player, ActionType.ANTE, dead[player])
        for player, amount in live.items():
            chips.record(player, ActionType.POST, amount)

    def _act(self, name: str, line: ParsedLine) -> None:
        chips, player, kind = self.chips, self.indexes.get(name), line.kind
        if kind is _FOLD:
            # Leaving the table can bring a second fold, or one by the winner.
            if player in chips.live and len(chips.live) > 1:
                chips.record(player, ActionType.FOLD)
            return
        if player is None or (len(chips.live) == 1 and kind is not LineKind.CHECK):
            raise PokerError(f"{quoted(name)} acts with no chips, or after the hand is won.")
        high, bet = max(chips.bets), chips.bets[player]
        paid = line.amount - bet if kind in _TOTALS else line.amount
        total, calls = bet + paid, kind in _CALLS
        if total < high and paid != chips.stacks[player]:
            raise PokerError(f"{quoted(name)} stays in with {total:,}, where the bet is {high:,}.")
        # A big blind that is all-in for less is still called in full.
        if calls and total > high and (chips.round or total > chips.big_blind):
            raise PokerError(f"{quoted(name)} calls {total:,}, where the bet is {high:,}.")
        if total > high and not calls:
            chips.record(player, ActionType.RAISE if high else ActionType.BET, paid)
        else:
            chips.record(player, ActionType.CALL if paid else ActionType.CHECK, paid)

    def _close_round(self) -> None:
        """Someone who leaves the table may have no line for the fold."""
        chips, high = self.chips, max(self.chips.bets[player] for player in self.chips.live)
        for player in chips.live.copy():
            if chips.bets[player] < high and chips.stacks[player]:
                chips.record(player, ActionType.FOLD)

    def _deal(self, line: ParsedLine) -> None:
        size, first = _BOARD_SIZES[line.street], line.run in _FIRST_RUN
        before = self.board if first else self.other_boards.get(line.run, self.board)
        board = self._as_dealt(before[: size - len(line.cards)] + line.cards)
        if len(board) != size or (first and board[: size - 1 if size > 3 else 0] != before):
            raise PokerError(f"Its {line.street} doesn't follow from the cards before it.")
        if not first:
            self.other_boards[line.run] = board
            return
        self._close_round()
        self.board = board
        self.chips.next_round()

    def _as_dealt(self, board: Cards) -> Cards:
        """A later line may repeat the flop in another order."""
        flop = self.board[:3]
        return flop + board[3:] if set(flop) == set(board[:3]) else board

    def _finish_board(self, summary_board: Cards) -> None:
        shorter, longer = sorted((self.board, self._as_dealt(summary_board)), key=len)
        if longer[: len(shorter)] != shorter or len(longer) not in (0, 3, 4, 5):
            raise PokerError("Its summary has another board than was dealt.")
        self.board = longer
        boards = (longer, *self.other_boards.values())
        if len(self.chips.live) > 1 and any(len(board) < 5 for board in boards):
            raise PokerError("It ends before the river, with players still in.")


def _dealt_in(parsed: ParsedHand, posts: list[tuple[str, ParsedLine]]) -> tuple[list[str], str]:
    """The players from the left of the button, and the one in the small blind, if any.

    The blinds show where the button is, even if its seat is empty. With no blinds, as in a bomb
    pot, the header does, or else the first to post.
    """
    active = {name for name, _ in parsed.actions}.union(parsed.dealt)
    names = [name for name, seat in parsed.seats.items() if name in active and seat.stack]
    whole_number(len(names), "The number of players", 2, MOST_PLAYERS)
    if not posts or any(name not in names for name, _ in posts):
        raise PokerError("Nobody with chips posts a blind or an ante.")
    blinds = [(line.kind, name) for name, line in posts if line.kind in _BLINDS]
    small, big = (next((name for kind, name in blinds if kind is each), "") for each in _BLINDS)
    if big and blinds[0][1] != small and names[names.index(big) - 1] != small:
        small = ""
    if small:
        first = names.index(small) - (1 if len(names) == 2 else 0)
    elif big:
        first = names.index(big)
    elif parsed.header.button:
        first = sum(parsed.seats[name].number <= parsed.header.button for name in names)
    else:
        first = names.index(posts[0][0])
    return names[first:] + names[:first], small


def _big_blind(parsed: ParsedHand, posts: list[tuple[str, ParsedLine]]) -> Money:
    """What was posted, unless that was all that the player had."""
    for name, line in posts:
        if line.kind is LineKind.BIG_BLIND:
            if sum(post.amount for by, post in posts if by == name) < parsed.seats[name].stack:
                return line.amount or parsed.header.big_blind
            break
    blinds = (line.amount * (2 if line.kind is LineKind.SMALL_BLIND else 1) for _, line in posts)
    # If the header has no blinds, someone who calls a short big blind shows its full size.
    paying = (line for _, line in parsed.actions if line.amount and line.kind not in _FORCED)
    limps = [line.amount for line in islice(paying, 1) if line.kind in _CALLS]
    return parsed.header.big_blind or max(*blinds, *limps, 0)


def _winnings(parsed: ParsedHand, replay: _SiteReplay) -> tuple[list[Money], list[Money]]:
    """Each player's winnings, and any bet of theirs that nobody called."""
    chips, added = replay.chips, sum(parsed.payments[LineKind.CASH_DROP].values())
    returned = _by_player(parsed.payments[LineKind.UNCALLED_BET], replay)
    if any(back > paid + ante for back, paid, ante in zip(returned, chips.totals, chips.antes)):
        raise PokerError("More is returned to a player than was put in.")
    top, uncalled = chips.stakes.index(max(chips.stakes)), chips.uncalled
    pot, collected = chips.pot + added - sum(returned), parsed.payments[LineKind.COLLECTED]
    summary = parsed.summary_winnings
    # Some winners appear only in the summary. And where no line returns an uncalled bet, it
    # either went back or counts among the winnings. So does an ante that nobody matched.
    second, first = sorted(chips.totals)[-2:]
    refunds = (0,) if any(returned) else (uncalled, first - second, 0)
    likeliest = refunds[::-1] if parsed.wins_uncalled else refunds
    for winnings, refund in product((summary | collected, collected | summary), likeliest):
        if _balances(parsed, pot - refund, sum(winnings.values()), added):
            won = _by_player(winnings, replay)
            returned[top] += refund
            break
    else:
        fees = f", and {parsed.fees:,} is kept" if parsed.fees else ""
        stated = "" if parsed.total is None else f" Its own total is {parsed.total:,}."
        paid_out = sum((summary | collected).values())
        raise PokerError(f"It doesn't add up: {pot:,} goes in, {paid_out:,} is won{fees}.{stated}")
    if not any(won) and top not in chips.live:
        raise PokerError("Nobody wins it.")
    for player, name in enumerate(replay.names):
        if player not in chips.live and won[player] > (uncalled if player == top else 0):
            raise PokerError(f"{quoted(name)} wins after folding.")
    if won[top] + returned[top] < uncalled and top in chips.live:
        raise PokerError(f"The uncalled bet of {uncalled:,} never goes back.")
    return won, returned


def _balances(parsed: ParsedHand, pot: Money, won: Money, added: Money) -> bool:
    """Whether the pot equals the winnings and the rake, and agrees with any stated total."""
    rake = pot - won
    # Only a walk with no small blind has nothing to win.
    if (pot and not won) or parsed.total not in (None, won, pot, pot - added):
        return False
    if parsed.fees is not None:
        return rake in (parsed.fees, parsed.fees - parsed.tax)
    origin = parsed.header.origin
    return not rake if origin.tournament else parsed.rake.allows(rake, pot, origin.unit)


def _cash_outs(parsed: ParsedHand, replay: _SiteReplay, winnings: list[Money]) -> list[Money]:
    """What cash-outs and insurance added to each player's result, or took from it."""
    if parsed.payments.keys().isdisjoint(_CASH_OUTS):
        return [0] * len(winnings)
    payments = [parsed.payments[kind] for kind in _CASH_OUTS]
    return [
        (cashed - won if cashed else 0) + given - taken
        for won, cashed, given, taken in zip(
            winnings, *(_by_player(each, replay) for each in payments)
        )
    ]


def _by_player(by_name: Mapping[str, Money], replay: _SiteReplay) -> list[Money]:
    amounts: list[Money] = [0] * len(replay.names)
    for name, amount in by_name.items():
        if name not in replay.indexes:
            raise PokerError(f"{quoted(name)} is paid, but wasn't dealt in.")
        amounts[replay.indexes[name]] = amount
    return amounts


def _check_cards(hand: PlayedHand) -> None:
    held = [card for player in hand.players for card in player.dealt]
    for cards in hand.cards:
        if cards:
            hand.played.check_hand(cards)
    for board in (hand.board, *hand.other_boards):
        if len({*held, *board}) < len(held) + len(board):
            places = [*zip(map(quoted, hand.names), hand.cards), ("the board", board)]
            check_one_deck(places)


def _check_winners(hand: PlayedHand) -> None:
    """With no totals to go by, a winner whose line is cut off could pass for rake."""
    live = hand.live
    if len(live) > 1 and all(hand.cards[player] for player in live) and not hand.other_boards:
        due = payouts(contest_at_end(hand), betting_of(hand))
        for player, owed in zip(hand.players, due):
            if owed and not player.collected:
                raise PokerError(f"{quoted(player.name)} has a winning hand, but wins nothing.")
