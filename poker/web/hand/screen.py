"""The Hand screen: what it is called, and whether it is good."""

from htpy import Node, div, li, p, ul

from poker.cards.card import check_one_deck, is_suitless, read_cards
from poker.coach.facts.discards import draws_held
from poker.coach.facts.holding import Holding
from poker.coach.facts.outs import outs
from poker.coach.facts.strength import strength
from poker.errors import located
from poker.ranking.games import HOLDEM
from poker.ranking.hands import Hand, read_holding
from poker.ranking.rules import STANDARD
from poker.ranking.wilds import has_wild_cards, read_wild
from poker.referee.reasons import Contender, Setting, misreading
from poker.table.setup import is_whole_hand
from poker.web.parts.fields import card_fields, one_board
from poker.web.parts.markup import five_that_play, headline, note, panel, prompt
from poker.web.runtime.address import Address
from poker.web.runtime.messages import Query, Screen, Show
from poker.words.figures import sentence
from poker.words.holdings import starting_name, verdict


def answer(query: Query) -> Screen:
    """The slower modules are imported where they are first needed, for a quick start."""
    address = query.address
    yield card_fields(address, "cards")
    if query.action.get("do") == "open":
        from poker.web.hand.whole import open_out

        yield from open_out(address)
    elif is_whole_hand(address.get) and (held := _holdem_so_far(address)):
        yield from _with_the_table(query, held)
    else:
        yield Show(table=None)
        yield from _cards_alone(query)


def _holdem_so_far(address: Address) -> Holding | None:
    """Cards that are still being picked count as none. None in another game."""
    with located("Your cards"):
        cards = read_cards(address.get("cards"))
    with located("Board"):
        board = read_cards(one_board(address))
    game = address.get("game").lower() or (HOLDEM.name if len(cards) < 3 else "")
    if game != HOLDEM.name or has_wild_cards(cards + board, read_wild(address.all("wild"))):
        return None
    check_one_deck([("your cards", cards), ("the board", board)])
    cards, board = cards * (len(cards) > 1), board * (len(board) > 2)
    if cards:
        with located("Your cards"):
            HOLDEM.check_hand(cards)
    HOLDEM.check_board(board, before_flop=True)
    return Holding(cards, board, HOLDEM)


def _with_the_table(query: Query, held: Holding) -> Screen:
    from poker.web.hand.figures import slower_figures
    from poker.web.hand.whole import whole_hand

    entered = yield from whole_hand(query, held.cards, held.board)
    if entered and held.cards:
        holding = held._replace(board=entered.hand.board)
        hand = holding.best_five()
        yield Show(facts=[_named(hand, holding) if hand else None, _places()])
        yield from slower_figures(holding, hand, outs(holding), query.address, read=True)


def _places() -> Node:
    return [div(id=region) for region in ("discards", "outs", "threats", "chances", "rankings")]


def _cards_alone(query: Query) -> Screen:
    address = query.address
    if address.is_blank("cards", "board"):
        hint = "Pick your own cards, then any on the board. Or try the Example."
        yield Show(status=prompt("What do you hold?", hint))
        return
    cards, board, game = address.get("cards"), one_board(address), address.get("game") or None
    holding = Holding(*read_holding(cards, board, game, before_flop=True))
    wild = read_wild(address.all("wild"))
    if holding.game.low or has_wild_cards(holding.cards + holding.board, wild):
        from poker.web.hand.figures import home_hand

        yield from home_hand(holding, wild, query)
        return
    hand = holding.best_five()
    name = hand.name if hand else starting_name(holding)
    named = _named(hand, holding) if hand else None
    if is_suitless(holding.cards):
        needs = "Add the suits to learn whether it is good. Ranks alone are never a flush."
        yield Show(status=headline(name, needs), detail=named)
        return
    found = outs(holding)
    draws = draws_held(holding.cards) if holding.game.has_draw else []
    judged = verdict(strength(holding), found, draws)
    situation = div("#situation", data_keep=address.fragment)
    yield Show(status=headline(name, judged), detail=[situation, named, _places()])
    from poker.web.hand.figures import slower_figures
    from poker.web.hand.quick import Named, quick_advice

    read = yield from quick_advice(holding, query, Named(name, judged))
    yield from slower_figures(holding, hand, found, address, read=read)


def _named(hand: Hand, holding: Holding) -> Node:
    cards, board, game, _ = holding
    trap = misreading(Contender("your hand", cards, hand), Setting(board, game, STANDARD))
    return panel(
        "The five that play",
        five_that_play(hand, cards + board),
        trap and note(sentence(trap.text)),
        div(".qualifies")[
            p(".note")["These cards qualify as:"],
            ul(".chips")[[li[name] for name in hand.all_names]],
        ],
    )
