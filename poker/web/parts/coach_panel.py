"""The coach's panel: advice on the user's turn, and a review after the hand."""

from htpy import Node, a, b, li, ol, p, span

from poker.cards.notation import write_cards
from poker.coach.draw_coach import Review, assumed_opponents, read_turn, review
from poker.coach.facts.holding import holding_of
from poker.coach.facts.outs import outs
from poker.coach.facts.strength import strength
from poker.table.played_hand import PlayedHand
from poker.table.replay import turns_of
from poker.table.view import View
from poker.web.parts.glossary import explained
from poker.web.parts.markup import note, panel
from poker.web.runtime.address import link
from poker.web.runtime.updates import Exchange, Screen, run, show
from poker.words import on_play as words
from poker.words.on_holdings import starting_name, throw, verdict


def coach_turn(view: View) -> Screen:
    holding = holding_of(view)
    hand = holding.best_five()
    name = hand.name if hand else starting_name(holding)
    held = p[b[f"{name}. "], explained(verdict(strength(holding), outs(holding)))]
    yield show(coach=panel("Coach", p(".note")["Working out your chances…"], held))
    reading = yield from run(read_turn(view))
    lines = [words.suggestion(view, reading)] if view.options else []
    if reading.discard:
        when = " at the draw" * bool(view.options)
        lines.append(f"{throw(view.cards, reading.discard.thrown)}{when}.")
    advice = [p[b[explained(line)]] for line in lines]
    yield show(coach=panel("Coach", advice, held, note(words.assumptions(reading, view.game))))


def coach_hand(hand: PlayedHand) -> Screen:
    yield show(coach=note("The coach is looking over the hand…"))
    yield show(coach=(yield from reviewed(hand)))


def reviewed(hand: PlayedHand) -> Exchange[Node]:
    assert hand.hero is not None
    items, thrown = [], hand.players[hand.hero].thrown
    for view, event in turns_of(hand, hand.hero):
        found = yield from run(review(view, event, thrown, (yield from run(read_turn(view)))))
        items.append(_decision(found))
    caveat = (
        "Each is judged by what you could see then, not by how the cards fell, and as if everyone "
        "still in called and there were no more betting."
    )
    return items and panel("Your decisions", ol(".stack")[items], note(caveat))


def _decision(found: Review) -> Node:
    sound, why = words.judgement(found)
    return li[
        p[
            b[f"{found.view.stage}: you {words.did(found.event)}. "],
            span(class_=["badge", {"doubt": not sound}])["Sound" if sound else "Doubtful"],
        ],
        p[explained(why), " ", bool(found.view.game.board) and _odds_link(found.view)],
    ]


def _odds_link(view: View) -> Node:
    opponents = [
        f"{level.top_percent}%" if level.at_least else "random" for level in assumed_opponents(view)
    ]
    pairs = [("p", player) for player in (write_cards(view.cards), *opponents)]
    board = [("board", write_cards(view.board))] * bool(view.board)
    return a(href=link("odds", pairs + board))["Open in Odds"]
