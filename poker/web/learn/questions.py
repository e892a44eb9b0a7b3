"""Each drill's questions, ready to show."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from htpy import Element, Node, a, div, input, label, p, span

from poker.cards.card import Card, Cards
from poker.coach.candidates import Option
from poker.coach.charts import chart_for
from poker.coach.facts.holding import Holding
from poker.coach.facts.outs import Comeback, outs
from poker.coach.facts.pot_odds import Price
from poker.coach.review import is_mistake
from poker.english import doing
from poker.errors import PokerError
from poker.practice.betting_drills import betting_question
from poker.practice.card_drills import first_hand, low_choices, question
from poker.practice.drills import DRILLS
from poker.practice.opponents import STYLES
from poker.practice.short_tables import table_question
from poker.practice.table_drills import (
    after_the_blinds,
    at_the_flop,
    line_question,
    on_your_turn,
    short_stack,
    starting_question,
)
from poker.ranges.combos import label_of
from poker.ranking.hands import Hand
from poker.ranking.names import TITLES
from poker.referee.contest import Contest
from poker.referee.reasons import misreading
from poker.table.deal import Deal
from poker.table.entered import without_blanks
from poker.web.parts.coach_panel import chart_grid, likely_hands, options_table
from poker.web.parts.lineup import best_fives, lineup
from poker.web.parts.markup import card_face, card_row, five_that_play
from poker.web.parts.oval import oval
from poker.web.parts.range_grid import range_grid
from poker.web.runtime.address import link
from poker.words import reasons, tournaments
from poker.words.advice import option_name, reason, story
from poker.words.figures import percent, sentence, signs
from poker.words.holdings import price_verdict
from poker.words.push_fold import blinds, worth

_BEST = "best"
_FREE, _OPTION, _FACING = "Check or bet", "Check or raise", "Fold, call or raise"
_FLOP_NEXT = "The flop is about to come. D is the button, and play goes clockwise."
ALSO_RIGHT = 0.25  # how often a strong player makes a move, for it to be marked right too


class Posed(NamedTuple):
    ask: str
    hint: str
    scene: Node  # the cards or the table
    choices: list[str]
    right: str
    why: str
    picture: Node = None  # shown with the answer
    also_right: tuple[str, ...] = ()  # where it is close
    # Where the user picks cards: the scene to pick from, and what the picked cards amount to.
    picking: tuple[Node, Callable[[Cards], str]] | None = None


def laid_out(rows: Mapping[str, Cards], face: Callable[[Card], Node] = card_face) -> Element:
    """Named groups of cards on the cloth."""
    return div(".baize.laid-out")[
        [
            div(".group")[span[name], span(".cards")[map(face, cards)]]
            for name, cards in rows.items()
            if cards
        ]
    ]


def _about_cards(kind: str, seed: int) -> Posed:
    drill, contest, pot_odds, comeback = question(kind, seed)
    ask, game = DRILLS[drill].title, contest.at.game
    hint = f"The game is {game.title}." if game.board or game.low else "Each has five cards."
    if pot_odds and comeback:
        return _call_or_fold(ask, contest, pot_odds, comeback)
    everyone = laid_out(dict(zip(contest.names, contest.cards)) | {"Board": contest.at.board})
    if game.low:
        low = contest.parts[-1]
        reason = low.reason(contest.live)
        picture = best_fives(low, reason.deciding)
        return Posed(ask, hint, everyone, *low_choices(contest), reason.text, picture)
    if game.must_use:
        hint += " Exactly two of a player's own cards play."
    if drill in ("beats", "wins"):
        choices = [*contest.names, "They split it"]
        right = choices[contest.winners[0] if len(contest.winners) == 1 else -1]
        return Posed(ask, hint, everyone, choices, right, contest.reason().text, lineup(contest))
    return _one_hand(ask, hint, contest, seed, picking=drill == "five")


def _call_or_fold(ask: str, contest: Contest, pot_odds: Price, comeback: Comeback) -> Posed:
    pot, saving = pot_odds.final_pot - 2 * pot_odds.call, comeback.wins + comeback.ties
    own, other = contest.cards
    improving = outs(Holding(own, contest.at.board, contest.at.game, other))
    assert improving
    false = [it for cards in improving.by_category.values() for it in cards if it not in saving]
    trap = f" False outs, which improve your hand and still lose: {signs(false)}." if false else ""
    return Posed(
        ask,
        f"The pot is {pot}. Your opponent bets their last {pot_odds.call} and shows their cards.",
        laid_out({"You": own, "Opponent": other, "Board": contest.at.board}),
        ["Call", "Fold"],
        "Call" if pot_odds.worth_it else "Fold",
        f"{price_verdict(pot_odds)} You pay {pot_odds.call} for a pot of {pot_odds.final_pot}."
        + trap,
        p(".group")[f"{len(saving)} of the 44 unseen cards save you", card_row(saving, "small")],
    )


def _one_hand(ask: str, hint: str, contest: Contest, seed: int, *, picking: bool) -> Posed:
    hand, rows = contest.hands[0], {"You": contest.cards[0], "Board": contest.at.board}
    trap = misreading(first_hand(contest), contest.at)
    posed = Posed(
        ask,
        hint,
        laid_out(rows),
        [TITLES[kind] for kind in reversed(contest.at.game.order)],
        TITLES[hand.category],
        f"The best five make {hand.name}. {sentence(trap.text) if trap else ''}",
        five_that_play(hand, contest.cards[0] + contest.at.board),
    )
    if not picking:
        return posed
    boxes = laid_out(rows, partial(_pickable, seed))
    marking = partial(_what_five_make, contest)
    return posed._replace(
        hint=f"{hint} Tap five cards.", choices=[], right=_BEST, picking=(boxes, marking)
    )


def _pickable(seed: int, card: Card) -> Node:
    box = input(type="checkbox", id=f"pick-{seed}-{card.code}", name="pick", value=card.code)
    return label[box, card_face(card)]


def _what_five_make(contest: Contest, five: Cards) -> str:
    """Any five that play as well as the best are the best."""
    if len(five) != 5:
        raise PokerError(f"Pick 5 cards, not {len(five)}.")
    if set(five) not in map(set, contest.at.game.candidates(contest.cards[0], contest.at.board)):
        return "five without exactly two of your own cards"
    hand, best = Hand(five), contest.hands[0]
    if hand == best:
        return _BEST
    return f"{hand.name} with weaker cards" if hand.name == best.name else hand.name


def _about_the_table(kind: str, seed: int) -> Posed:
    return _TOPICS[kind.split("/")[1]](Random(seed))


def _options(rng: Random) -> Posed:
    deal = on_your_turn(rng, facing_a_bet=rng.random() < 0.5)
    options = deal.betting.options(deal.view().player)
    if options.call:
        right, why = (
            _FACING,
            f"There is a bet, so you can't check. It costs {options.call} to stay.",
        )
    elif options.opening:
        right, why = _FREE, "Nobody has bet in this round, so staying in is free."
    else:
        right, why = _OPTION, "Your big blind already matches the bet, so staying in is free."
    hint = "It is your turn. The chips show each player's bet."
    return Posed("What can you do?", hint, oval(deal.hand), [_FREE, _OPTION, _FACING], right, why)


def _cost(rng: Random) -> Posed:
    deal = on_your_turn(rng, facing_a_bet=True)
    view = deal.view()
    highest, own = max(view.bets), view.bets[view.player]
    choices = [str(amount) for amount in sorted({highest - own, highest, own, view.pot})]
    why = f"The bet is {highest} and you already have {own} in, so you add {highest - own}."
    hint = "How many more chips must you put in to stay?"
    return Posed("What does a call cost?", hint, oval(deal.hand), choices, str(highest - own), why)


def _who(deal: Deal, ask: str, hint: str, place: int, rule: str) -> Posed:
    """`place` is in the order of turns."""
    names = deal.hand.names
    right = names[deal.betting.waiting[place]]
    why = f"{rule} So {doing([right], 'act')} {'last' if place else 'first'}."
    return Posed(ask, hint, oval(deal.hand, before_dealing=True), sorted(names), right, why)


def _before(rng: Random) -> Posed:
    hint = "The cards are dealt. D is the button, and play goes clockwise."
    rule = "Before the flop, play starts to the left of the big blind."
    return _who(after_the_blinds(rng), "Who acts first?", hint, 0, rule)


def _after(rng: Random) -> Posed:
    rule = "From the flop on, play starts with the first player still in, left of the button."
    return _who(at_the_flop(rng), "Who acts first on the flop?", _FLOP_NEXT, 0, rule)


def _last(rng: Random) -> Posed:
    rule = "From the flop on, play ends at the button, or at the last player still in before it."
    return _who(at_the_flop(rng), "Who acts last on the flop?", _FLOP_NEXT, -1, rule)


_TOPICS: dict[str, Callable[[Random], Posed]] = {
    "options": _options,
    "cost": _cost,
    "before": _before,
    "after": _after,
    "last": _last,
}


def _for_the_coach(kind: str, seed: int) -> Posed:
    drill, topic = kind.split("/")
    return (_starting if drill == "open" else _line)(topic, Random(seed))


def _starting(topic: str, rng: Random) -> Posed:
    found = starting_question(topic, rng)
    advice = found.advice
    close = tuple(
        dict.fromkeys(
            move.type.title()
            for move in advice.moves
            if move == advice.move
            or (advice.how_often(move.type) > ALSO_RIGHT and not is_mistake(advice, move))
        )
    )
    why = reason(advice)
    if len(close) > 1:
        why += f" Strong players mix {' and '.join(close).lower()} here."
    return Posed(
        "Open, call or fold?" if advice.turn.unraised else "Raise, call or fold?",
        story(found),
        oval(found.hand),
        ["Fold", "Call", "Raise"],
        advice.action.title(),
        why,
        chart_grid(chart_for(advice.view), label_of(advice.equities.own)),
        close,
    )


def _line(topic: str, rng: Random) -> Posed:
    found = line_question(topic, rng)
    advice = found.advice
    return Posed(
        "Call or fold?",
        story(found),
        oval(found.hand),
        ["Call", "Fold"],
        advice.action.title(),
        reason(advice),
        likely_hands(advice),
    )


def _betting(kind: str, seed: int) -> Posed:
    topic = kind.split("/")[1]
    deal, advice, choices = betting_question(topic, Random(seed))
    names = {it: option_name(Option(it.type, it.amount or None, 0), advice) for it in choices}
    if topic != "size":
        names = {move: move.type.title() for move in choices}
    style, alone = STYLES[advice.view.styles[advice.main_opponent]], len(advice.turn.opponents) == 1
    who = "Ben has checked to you, and is" if alone else "All have checked to you, and each is"
    return Posed(
        "How much do you bet?" if topic == "size" else "Bet or check?",
        f"{who} a {style.name} player, who {style.summary}.",
        oval(deal.hand),
        list(names.values()),
        names[advice.move],
        reasons.why(advice)
        + (" A tiny bet wins little, and a huge one drives them out." * (topic == "size")),
        options_table(advice, choices),
    )


def _push_or_fold(kind: str, seed: int) -> Posed:
    where, _, action = kind.split("/")[1].rpartition("-")
    if where:
        return _at_a_table(Random(seed), action, prizes=where == "bubble")
    chart, side, hand, deal = short_stack(Random(seed), pushing=action == "push")
    stacks = f"You each started with {blinds(chart.stack)}."
    if action == "push":
        ask, hint = "Push or fold?", f"{stacks} To push is to go all-in."
    else:
        ask, hint = "Call or fold?", f"{stacks} Ann has gone all-in, and plays well."
    line = f"With {blinds(chart.stack)}, {action} with {percent(side.share)} of hands."
    address = link("push-fold", [("stack", f"{chart.stack:g}"), ("hand", hand)])
    picture = [
        p[line],
        range_grid(side.chances, line, marked=hand),
        p[a(href=address)["The chart"]],
    ]
    right = action.title() if side.chances[hand] else "Fold"
    why = f"With {hand}: {worth(side, hand, action).lower()}"
    return Posed(ask, hint, oval(deal.hand), ["Fold", action.title()], right, why, picture)


def _at_a_table(rng: Random, action: str, *, prizes: bool) -> Posed:
    chart, seat, pusher, hand, scene = table_question(rng, pushing=action == "push", prizes=prizes)
    side, table = chart.strategy(seat, pusher), chart.table
    paid = "Three are paid: 50, 30 and 20." if prizes else "Count only chips."
    spot = tournaments.spot_name(chart, seat, pusher)
    line = f"{spot}: {action} with {percent(side.share)} of hands."
    keys = {
        "stacks": ",".join(f"{stack:g}" for stack in table.stacks),
        "payouts": ",".join(f"{prize:g}" for prize in table.payouts),
        "seat": str(seat + 1),
        "after": "" if pusher is None else str(pusher + 1),
        "hand": hand,
    }
    address = link("push-fold", without_blanks(keys).items())
    why = tournaments.hand_line(chart, seat, pusher, hand)[1]
    return Posed(
        f"{action.title()} or fold?",
        f"Stacks are in big blinds, and all play well. {paid}",
        oval(scene),
        ["Fold", action.title()],
        action.title() if side.gains[hand] > 0 else "Fold",
        f"{why} {tournaments.why_prizes_matter(chart, seat, pusher)}".strip(),
        [p[line], range_grid(side.chances, line, marked=hand), p[a(href=address)["The chart"]]],
    )


# By drill: the function that poses its questions, given a kind and a seed.
_POSERS = {
    **dict.fromkeys(("beats", "name", "five", "wins", "call", "low"), _about_cards),
    **dict.fromkeys(("betting", "order"), _about_the_table),
    **dict.fromkeys(("open", "read"), _for_the_coach),
    "bet": _betting,
    "push": _push_or_fold,
}


def pose(kind: str, seed: int) -> Posed:
    return _POSERS[kind.split("/")[0]](kind, seed)
