"""From the text of one hand at a site to a `PlayedHand`."""

from poker.cards.notation import check_one_deck
from poker.errors import PokerError, quoted
from poker.formats.sites.balance import side_deals, takings
from poker.formats.sites.dialects import Site
from poker.formats.sites.reenactment import Reenactment
from poker.formats.sites.transcripts import Transcript
from poker.table.payout import contest_at_end, payouts
from poker.table.played_hand import PlayedHand, Player
from poker.table.replay import betting_of


def read_site_hand(site: Site, text: str) -> PlayedHand:
    told = Transcript(site, text)
    played, heading = Reenactment(told), told.heading
    if not played.chips.big_blind:
        raise PokerError("Its blinds are nothing.")
    won, returned = takings(told, played)
    cashed = side_deals(told, played, won)
    players = tuple(
        Player(
            name,
            told.seats[name].stack,
            told.cards.get(name, ()),
            won[at] + returned[at],
            told.seats[name].number,
            cashed=cashed[at],
        )
        for at, name in enumerate(played.names)
    )
    hand = PlayedHand(
        heading.id,
        heading.game.name,
        played.chips.big_blind,
        players,
        tuple(played.chips.events),
        played.board,
        played.places.get(told.heroes[0]) if len(told.heroes) == 1 else None,
        other_boards=tuple(played.other_boards.values()),
        limit=heading.limit,
        origin=heading.origin,
        unclaimed=told.dealt.get("", ()),
    )
    _check_cards(hand)
    if told.total is None and told.fees is None and hand.rake:
        _check_winners(hand)
    return hand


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
