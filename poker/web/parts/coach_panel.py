"""The coach at the table: a line on the user's turn, what it rests on, and a review afterwards."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from htpy import Node, a, b, div, li, ol, p, span

from poker.cards.card import write_cards
from poker.coach.advice import Advice
from poker.coach.candidates import Candidates
from poker.coach.charts import Chart, Mix, chart_for, mix_of
from poker.coach.player_types import PlayerProfile
from poker.coach.review import Decision, judge
from poker.english import whose
from poker.ranges.combos import Weights, label_of, starting_hands
from poker.ranges.notation import write_range
from poker.table.entered import keys_of, without_blanks
from poker.table.events import Action, Money
from poker.table.played_hand import PlayedHand
from poker.table.replay import turns_of, until
from poker.table.view import View
from poker.web.parts.draw_panel import draw_reviewed, draw_turn
from poker.web.parts.glossary import explained
from poker.web.parts.markup import bar, figures, fold, note, panel
from poker.web.parts.range_grid import hand_weights, range_grid
from poker.web.runtime.address import Address, link
from poker.web.runtime.messages import Exchange, Screen, Show
from poker.words import advice as words
from poker.words.figures import percent
from poker.words.play import did
from poker.words.reasons import why

LINK_STEPS = 20  # weights in a link are rounded to so many steps, to keep it short

# A screen that is drawn again asks about the same few decisions.
judged = lru_cache(maxsize=24)(judge)


def coach_turn(view: View, hand: PlayedHand, sizes: Sequence[Money]) -> Screen:
    """`sizes` are those at which the slider stops."""
    if view.game.has_draw:
        yield from draw_turn(view)
        return
    advice = Advice(view)
    yield Show(coach_line=coach_line(advice))
    asking = p(".buttons")[what_if(hand, len(hand.events))]
    yield Show(coach=div(".column")[evidence(advice, hand.names), asking])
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


def evidence(
    advice: Advice,
    names: Sequence[str] = (),
    *,
    roomy: bool = True,
    in_blinds: bool = False,
    linked: bool = True,
) -> Node:
    """Folded away: what each option is worth, and the chart or the opponent's likely hands."""
    options = options_table(advice, in_blinds=in_blinds)
    if advice.turn.first_in:
        chart = chart_grid(chart_for(advice.view, advice.payouts), label_of(advice.equities.own))
        return fold("The options, and which hands to play", chart, options, roomy=roomy)
    owner = whose(names[advice.main_opponent]) if names else "their"
    return fold(
        f"The options, and {owner} likely hands",
        options,
        likely_hands(advice, linked=linked),
        roomy=roomy,
    )


def options_table(advice: Advice, moves: Sequence[Action] = (), *, in_blinds: bool = False) -> Node:
    rows = []
    for move in moves or advice.moves:
        option = advice.option(move)
        name = words.option_name(option, advice, in_blinds=in_blinds)
        folds = "" if option.folds is None else percent(option.folds)
        rows.append((b[name] if move == advice.move else name, words.gain(option.ev), folds))
    table = figures("What each option is worth", ("Option", "EV", "All fold"), rows)
    return [table, p(".note")[explained(words.about_the_options(advice))]]


def likely_hands(advice: Advice, *, linked: bool = True) -> Node:
    likely = hand_weights(advice.equities.range_of(advice.main_opponent))
    most, summary = max(likely.values()), words.their_hands(advice)
    price = advice.turn.pot_odds
    needs = f", and a call needs {percent(price)}" if price else ""
    if advice.needed < price - 0.005:
        needs += f", or {percent(advice.needed)} if the others call too"
    return div(".likely")[
        range_grid({hand: weight / most for hand, weight in likely.items()}, summary),
        div(".stack")[
            p[f"{summary}. The fuller a square, the likelier the hand."],
            p[f"You win {words.chance(advice.share)} at a showdown{needs}."],
            bar(advice.share, advice.needed or None),
            linked and p[odds_link(advice)],
            note(words.ASSUMED),
        ],
    ]


def chart_grid(chart: Chart, marked: str = "") -> Node:
    return mix_grid({hand: mix_of(action) for hand, action in chart.items()}, marked)


def mix_grid(by_hand: Mapping[str, Mix], marked: str = "") -> Node:
    raises = {hand: mix.raises for hand, mix in by_hand.items() if mix.raises}
    stays = {hand: mix.stays for hand, mix in by_hand.items() if mix.stays}
    key = [
        span(".chart-key")["Bet or raise"],
        stays and span(".chart-key.calls")["Call or check"],
        any(mix.folds for mix in by_hand.values()) and span(".chart-key.folds")["Fold"],
    ]
    said = f"Raise: {', '.join(raises) or 'none'}. Call or check: {', '.join(stays) or 'none'}."
    played = {hand: mix.raises + mix.stays for hand, mix in by_hand.items()}
    return div(".likely")[
        range_grid(played, said, lit=stays, marked=marked, among=by_hand), p(".keys")[key]
    ]


def odds_link(advice: Candidates) -> Node:
    """With the ranges that the coach has read."""
    view = advice.view
    ranges = [range_text(advice.equities.range_of(other)) for other in advice.turn.involved]
    pairs = [("p", player) for player in (write_cards(view.cards), *ranges)]
    board = [("board", write_cards(view.board))] if view.board else []
    return a(".button", href=link("odds", pairs + board))["Open in Odds"]


def what_if(hand: PlayedHand, place: int, address: Address | None = None) -> Node:
    """The hand on the Hand screen, before this event. One that is there keeps its other keys."""
    keys = keys_of(until(hand, place))
    if address:
        kept = {key: value for key, value in address.pairs if key not in ("saved", "mucked")}
        keys = kept | keys | {"board": address.get("board"), "actions": keys.get("actions", "")}
    text = "What if? Go back to here" if address else "What if? Open in Hand"
    return a(".button", href=link("hand", without_blanks(keys).items()))[text]


def range_text(weights: Weights) -> str:
    """Combinations that the known cards rule out take their fellows' weight, which is shorter."""
    rounded = {combo: round(weight * LINK_STEPS) / LINK_STEPS for combo, weight in weights.items()}
    for combos in starting_hands().values():
        if seen := [rounded[combo] for combo in combos if combo in weights]:
            usual = max(seen, key=seen.count)
            rounded |= {combo: usual for combo in combos if combo not in weights}
    return write_range({combo: weight for combo, weight in rounded.items() if weight})


def reviewed(
    hand: PlayedHand, profiles: Sequence[PlayerProfile] = (), *, address: Address | None = None
) -> Exchange[tuple[Node, Node]]:
    """In one line, and in full. `address` is that of the Hand screen, if the hand is there."""
    if hand.played.has_draw:
        return (yield from draw_reviewed(hand))
    assert hand.hero is not None
    found, items = [], []
    for view, event in turns_of(hand, hand.hero):
        found.append(judged(view, event, tuple(profiles)))
        asking = what_if(hand, len(view.events), address)
        items.append(li[_decision(found[-1], hand.names, asking)])
        yield None
    if not found:
        return None, None
    caveat = "Each is judged by what you could see then, not by how the cards fell."
    in_full = panel("Your decisions", ol(".stack")[items], note(f"{caveat} {words.ASSUMED}"))
    return p[words.summing_up(found)], in_full


def _decision(decision: Decision, names: Sequence[str], asking: Node) -> Node:
    """What was done, the verdict, and what the coach would have said."""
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
        p[asking],
    ]
