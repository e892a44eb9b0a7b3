"""Hand's slower parts, each shown as soon as it is known: outs, equity, and home games."""

from htpy import Node, b, div, li, ol, p, span, ul

from poker.cards.card import NO_WILD_CARDS, is_suitless
from poker.coach.facts.discards import best_discards, outcomes, worth_showing
from poker.coach.facts.holding import ANY_HAND, Holding, Tightness, tightness_named
from poker.coach.facts.home_hands import Made, made_hands
from poker.coach.facts.outs import Outs
from poker.coach.facts.strength import Chance, Threats, chance, chances, threats
from poker.english import counted
from poker.errors import whole_number
from poker.ranking.hands import Hand
from poker.ranking.names import TITLES
from poker.ranking.wilds import Wild, check_wild, has_wild_cards
from poker.web.hand.quick import Named, quick_advice
from poker.web.parts.game_rules import game_rules, rankings
from poker.web.parts.glossary import explained
from poker.web.parts.markup import (
    bar,
    card_face,
    card_row,
    figures,
    five_that_play,
    fold,
    headline,
    note,
    panel,
    prompt,
)
from poker.web.runtime.address import Address
from poker.web.runtime.messages import Exchange, Query, Screen, Show
from poker.words import draw, home_hands
from poker.words import holdings as words
from poker.words.figures import estimate, percent
from poker.words.games import standing_for, which_are_wild

_RANDOM = "Against random cards, whatever the betting"


def slower_figures(
    holding: Holding, hand: Hand | None, found: Outs | None, address: Address, *, read: bool
) -> Screen:
    """Where the coach has `read` the betting, the figures against random cards are folded away."""
    if found:
        yield Show(outs=_outs(found))
    if hand and holding.game.has_draw:
        opponent = tightness_named(address.get("opponent", "any"))
        count = whole_number(address.get("opponents", "1"), "The number of opponents", 1, 4)
        yield Show(discards=(yield from _discards(holding, hand, [opponent] * count)))
    if hand:
        yield Show(threats=_threats((yield from threats(holding)), read=read))
    yield Show(rankings=rankings(holding.game, hand))
    yield Show(chances=_equity((yield from chances(holding)), read=read))


def _outs(found: Outs) -> Node:
    return fold(
        "Cards that improve you",
        p[explained(words.outs_in_full(found))],
        [
            p(".group")[span[f"To make {words.made_by(found, kind)}"], card_row(cards, "small")]
            for kind, cards in found.by_category.items()
        ],
        gist=f"{found.total or 'None'} of the {found.unseen} unseen cards",
        roomy=True,
    )


def _discards(holding: Holding, hand: Hand, opponents: list[Tightness]) -> Exchange[Node]:
    cards, items = hand.cards, []
    ranked = yield from best_discards(cards, opponents)
    for choice in worth_showing(ranked):
        made = yield from outcomes(cards, choice.thrown)
        faces = [card_face(card, "idle" if card in choice.thrown else "plays") for card in cards]
        items.append(
            li[
                p[b[draw.throw(cards, choice.thrown)]],
                span(".cards.lifted.small", aria_hidden="true")[faces],
                p[draw.discard_result(cards, choice, made, hand.category)],
                choice is ranked[0] and choice.standard and p[draw.why_first(cards, ranked)],
                note(draw.every_outcome(made)),
            ]
        )
    assumed = draw.discards_assume(len(opponents), opponents[0], holding.game)
    best, *others = items
    return div(".column")[
        panel("Which cards to throw", ol(".stack")[best], note(assumed)),
        others and fold("Other ways to draw", ol(".stack")[others]),
    ]


def _threats(found: Threats, *, read: bool) -> Node:
    groups = [
        li[
            p[b[TITLES[kind]], f": {words.ways(ways, found.standing)}, such as"],
            span(".examples")[[card_row(cards, "small") for cards in examples]],
        ]
        for kind, ways, examples in found.groups
    ]
    standing = found.standing
    trailing = estimate(standing.trails / standing.total, standing.exact)
    return fold(
        "What beats you now",
        p[words.standing_in_full(found.standing)],
        groups and ul(".stack")[groups],
        gist=_RANDOM if read else f"{trailing} of the hands an opponent could hold",
    )


def _equity(found: list[Chance], *, read: bool = False) -> Node:
    rows = [
        (
            str(chance.opponents),
            [estimate(chance.equity, chance.exact), bar(chance.equity, chance.fair)],
            percent(chance.fair),
        )
        for chance in found
    ]
    opponents, equity = counted(found[0].opponents, "random hand"), found[0].equity
    return fold(
        "If they held any cards" if read else "Your chance of winning",
        note(f"{words.CHANCES_ASSUME} A hand is good while it wins more than its fair share."),
        figures("Chance by number of opponents", ("Opponents", "Your share", "Fair share"), rows),
        gist=_RANDOM if read else f"{estimate(equity, found[0].exact)} against {opponents}",
        roomy=not read,
    )


def home_hand(holding: Holding, wild: Wild, query: Query) -> Screen:
    """The whole answer, in a game with lows or wild cards."""
    cards, board, game, _ = holding
    check_wild(game, wild, cards + board)
    made, is_wild = made_hands(holding, wild), has_wild_cards(cards + board, wild)
    panels = [div(".pot-parts")[[_side(each, holding, wild) for each in made]], div("#chances")]
    detail = [panels, game_rules(game, wild=is_wild)]
    if is_wild:
        hand = made[0].hand if made else None
        uses = f"{which_are_wild(wild)} {standing_for(hand) if hand else ''}".strip()
        status = headline(hand.name, uses) if hand else prompt("Add the board", NO_WILD_CARDS)
        yield Show(status=status, detail=[detail, note(NO_WILD_CARDS)])
        return
    if is_suitless(cards):
        needs = "Add the suits to learn whether it is good."
        yield Show(status=headline(home_hands.names(made), needs), detail=detail)
        return
    against_one = yield from chance(holding, [ANY_HAND])
    named = Named(home_hands.names(made), home_hands.verdict(holding, against_one))
    yield Show(status=headline(*named), detail=detail)
    yield from quick_advice(holding, query, named)
    yield Show(chances=_equity((yield from chances(holding))))


def _side(made: Made, holding: Holding, wild: Wild) -> Node:
    hand, outs = made.hand, home_hands.outs(made, holding)
    return panel(
        home_hands.title(made, holding),
        [p[b[hand.name]], five_that_play(hand, holding.cards + holding.board)] if hand else None,
        [note(line) for line in home_hands.remarks(made, holding, wild)],
        [p(".group")[span[line], card_row(cards, "small")] for line, cards in outs],
    )
