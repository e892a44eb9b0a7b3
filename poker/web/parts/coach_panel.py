"""The coach's panel: advice on the user's turn, and a review after the hand."""

from htpy import Node, a, b, ol, p

from poker.cards.notation import write_cards
from poker.coach.draw_coach import assumed_opponents, judge_turn, read_turn
from poker.coach.facts.holding import holding_of
from poker.coach.facts.outs import outs
from poker.coach.facts.strength import strength
from poker.table.played_hand import PlayedHand
from poker.table.replay import turns_of
from poker.table.view import View
from poker.web.parts.draw_panel import decision_item, draw_reviewed, draw_turn
from poker.web.parts.glossary import explained
from poker.web.parts.markup import note, panel
from poker.web.runtime.address import link
from poker.web.runtime.updates import Exchange, Screen, run, show
from poker.words import on_draw_play as words
from poker.words.on_holdings import starting_name, verdict


def coach_turn(view: View) -> Screen:
    if not view.game.board:
        yield from draw_turn(view)
        return
    holding = holding_of(view)
    hand = holding.best_five()
    name = hand.name if hand else starting_name(holding)
    held = p[b[f"{name}. "], explained(verdict(strength(holding), outs(holding)))]
    yield show(coach=panel("Coach", p(".note")["Working out your chances…"], held))
    reading = yield from run(read_turn(view))
    advice = p[b[explained(words.suggestion(reading))]]
    yield show(coach=panel("Coach", advice, held))


def coach_hand(hand: PlayedHand) -> Screen:
    yield show(coach=note("The coach is looking over the hand…"))
    yield show(coach=(yield from reviewed(hand)))


def reviewed(hand: PlayedHand) -> Exchange[Node]:
    assert hand.hero is not None
    if not hand.played.board:
        return (yield from draw_reviewed(hand))
    items = []
    for view, event in turns_of(hand, hand.hero):
        found = yield from run(judge_turn(view, event, ()))
        items.append(decision_item(found, _odds_link(view)))
    caveat = (
        "Each is judged by what you could see then, not by how the cards fell, and as if everyone "
        "still in called and there were no more betting."
    )
    return items and panel("Your decisions", ol(".stack")[items], note(caveat))


def _odds_link(view: View) -> Node:
    opponents = [
        f"{level.top_percent}%" if level.at_least else "random" for level in assumed_opponents(view)
    ]
    pairs = [("p", player) for player in (write_cards(view.cards), *opponents)]
    board = [("board", write_cards(view.board))] * bool(view.board)
    return a(href=link("odds", pairs + board))["Open in Odds"]
