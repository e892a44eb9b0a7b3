"""The coach at the table: a line on the user's turn, what it rests on, and a review afterwards."""

from collections.abc import Sequence

from htpy import Node, a, b, div, li, ol, p, span

from poker.cards.card import write_cards
from poker.coach.advice import Advice
from poker.coach.charts import Chart, chart_for
from poker.coach.review import Decision, decisions
from poker.english import whose
from poker.ranges.combos import Weights, label_of, starting_hands
from poker.ranges.notation import write_range
from poker.steps import Steps
from poker.table.events import Action, ActionType, Money
from poker.table.played_hand import PlayedHand
from poker.table.view import View
from poker.web.parts.draw_panel import draw_reviewed, draw_turn
from poker.web.parts.glossary import explained
from poker.web.parts.markup import bar, figures, fold, note, panel
from poker.web.parts.range_grid import hand_weights, range_grid
from poker.web.runtime.address import link
from poker.web.runtime.messages import Exchange, Screen, Show
from poker.words import advice as words
from poker.words.figures import percent
from poker.words.play import did
from poker.words.reasons import why

LINK_STEPS = 20  # weights in a link are rounded to so many steps, to keep it short


def coach_turn(view: View, names: Sequence[str], sizes: Sequence[Money]) -> Screen:
    """`sizes` are those at which the slider stops."""
    if view.game.has_draw:
        yield from draw_turn(view)
        return
    advice = Advice(view)
    yield Show(coach_line=coach_line(advice))
    yield Show(coach=evidence(advice, names))
    notes = []
    for size in sizes:
        said = words.what_a_size_does(advice.option(advice.raise_to(size)), advice)
        notes.append(span(data_size=str(size), hidden=True)[said])
        yield None
    yield Show(size_notes=notes)


def coach_hand(hand: PlayedHand) -> Screen:
    yield Show(coach=note("The coach is looking over the hand…"))
    line, in_full = yield from reviewed(hand)
    yield Show(coach_line=line, coach=in_full)


def coach_line(advice: Advice) -> Node:
    """At the table, the page sets the bet to the amount that it suggests."""
    suggested = str(advice.amount) if advice.amount else None
    return p(data_suggests=suggested)[b[f"{words.order(advice)}. "], explained(why(advice))]


def evidence(advice: Advice, names: Sequence[str] = (), *, roomy: bool = True) -> Node:
    """Folded away: what each option is worth, and the chart or the opponent's likely hands."""
    if advice.turn.first_in:
        chart = chart_grid(chart_for(advice.view), label_of(advice.equities.own))
        return fold(
            "The options, and which hands to play", chart, options_table(advice), roomy=roomy
        )
    owner = whose(names[advice.main_opponent]) if names else "their"
    return fold(
        f"The options, and {owner} likely hands",
        options_table(advice),
        likely_hands(advice),
        roomy=roomy,
    )


def options_table(advice: Advice, moves: Sequence[Action] = ()) -> Node:
    rows = []
    for move in moves or advice.moves:
        option = advice.option(move)
        name = words.option_name(option, advice)
        folds = "" if option.folds is None else percent(option.folds)
        rows.append((b[name] if move == advice.move else name, words.gain(option.ev), folds))
    table = figures("What each option is worth", ("Option", "EV", "All fold"), rows)
    return [table, p(".note")[explained(words.about_the_options(advice))]]


def likely_hands(advice: Advice) -> Node:
    likely = hand_weights(advice.equities.range_of(advice.main_opponent))
    most, summary = max(likely.values()), words.their_hands(advice)
    needs = f", and a call needs {percent(advice.needed)}" if advice.turn.call else ""
    return div(".likely")[
        range_grid({hand: weight / most for hand, weight in likely.items()}, summary),
        div(".stack")[
            p[f"{summary}. The fuller a square, the likelier the hand."],
            p[f"You win {words.chance(advice.share)} at a showdown{needs}."],
            bar(advice.share, advice.needed or None),
            p[a(".button", href=odds_address(advice))["Open in Odds"]],
            note(words.ASSUMED),
        ],
    ]


def chart_grid(chart: Chart, marked: str = "") -> Node:
    raises, calls = (
        {hand: 1.0 for hand, action in chart.items() if action is wanted}
        for wanted in (ActionType.RAISE, ActionType.CALL)
    )
    key = [
        span(".chart-key")["Raise"],
        calls and span(".chart-key.calls")["Call or check"],
        ActionType.FOLD in chart.values() and span(".chart-key.folds")["Fold"],
    ]
    said = f"Raise: {', '.join(raises)}. Call or check: {', '.join(calls) or 'none'}."
    return div(".likely")[
        range_grid(raises | calls, said, lit=calls, marked=marked), p(".keys")[key]
    ]


def odds_address(advice: Advice) -> str:
    view = advice.view
    ranges = [_range_text(advice.equities.range_of(other)) for other in advice.turn.involved]
    pairs = [("p", player) for player in (write_cards(view.cards), *ranges)]
    return link("odds", [*pairs, ("board", write_cards(view.board))] if view.board else pairs)


def _range_text(weights: Weights) -> str:
    """Combinations that the known cards rule out take their fellows' weight, which is shorter."""
    rounded = {combo: round(weight * LINK_STEPS) / LINK_STEPS for combo, weight in weights.items()}
    for combos in starting_hands().values():
        if seen := [rounded[combo] for combo in combos if combo in weights]:
            usual = max(seen, key=seen.count)
            rounded |= {combo: usual for combo in combos if combo not in weights}
    return write_range({combo: weight for combo, weight in rounded.items() if weight})


def reviewed(hand: PlayedHand) -> Exchange[tuple[Node, Node]]:
    """In one line, and in full."""
    if hand.played.has_draw:
        return (yield from draw_reviewed(hand))
    found = yield from _judged(hand)
    return p[words.summing_up(found)] if found else None, _review(found, hand.names)


def _judged(hand: PlayedHand) -> Steps[list[Decision]]:
    found = []
    for decision in decisions(hand):
        found.append(decision)
        yield
    return found


def _review(found: list[Decision], names: Sequence[str]) -> Node:
    items = [li[decision_view(decision, names)] for decision in found]
    caveat = "Each is judged by what you could see then, not by how the cards fell."
    return items and panel("Your decisions", ol(".stack")[items], note(f"{caveat} {words.ASSUMED}"))


def decision_view(decision: Decision, names: Sequence[str] = ()) -> Node:
    """One decision: what was done, the verdict, and what the coach would have said."""
    advice, fault = decision.advice, decision.fault
    return div(".decision")[
        p[
            b[f"{decision.view.stage}: you {did(decision.event)}. "],
            span(class_=["badge", {"doubt": bool(fault) and not decision.slip}])[
                words.grade(decision)
            ],
        ],
        (fault or decision.doubtful) and p[words.what_was_wrong(decision)],
        p[span(".says")["Coach: "], explained(words.reason(advice))],
        evidence(advice, names, roomy=False),
    ]
