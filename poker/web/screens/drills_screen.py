"""The Drills screen."""

from random import Random, SystemRandom
from typing import NamedTuple

from htpy import Node, div, input, label, li, p, span, ul

from poker.cards.notation import read_cards
from poker.errors import PokerError, quoted
from poker.practice import drills
from poker.practice.drills import DRILLS, KINDS, LEARNED_AFTER, TOPICS, Score
from poker.practice.low_drill import low_choices
from poker.ranking.hands import Hand
from poker.ranking.names import TITLES
from poker.referee.reasons import misreading
from poker.web.parts.lineup import best_fives, lineup
from poker.web.parts.markup import (
    action_button,
    bar,
    card_face,
    card_row,
    does,
    figures,
    five_that_play,
    headline,
    panel,
)
from poker.web.runtime.updates import Question, Screen, show
from poker.web.storage.saved_drills import Practice, load_practice, save_practice
from poker.words.figures import sentence
from poker.words.on_holdings import price_verdict


class _Posed(NamedTuple):
    ask: str
    hint: str
    rows: dict[str, int]  # the players whose cards are shown, by label
    choices: list[str]  # none where cards are picked instead
    right: str
    why: str
    picture: Node


def answer(question: Question) -> Screen:
    drill, action = question.address.get("drill"), question.action
    if drill and drill not in DRILLS:
        raise PokerError(f"Unknown drill {quoted(drill)}. Choose from {', '.join(DRILLS)}.")
    stored = practice = yield from load_practice(drill)
    current = action.get("question") == str(practice.seed)
    if not (practice.kind and practice.kind.startswith(drill)) or (
        current and action["do"] == "next"
    ):
        rng: Random = SystemRandom()
        kind = drills.next_kind(drill, practice.scores, practice.kind, rng)
        practice, current = Practice(practice.scores, kind, rng.getrandbits(40)), False
    asked = drills.question(practice.kind, practice.seed)
    posed, refusal = _pose(asked), None
    if current and not practice.given:
        try:
            practice = _marked(practice, action.get("choice") or _picked(question, asked), posed)
        except PokerError as error:
            refusal = p[str(error)]
    if practice != stored:
        yield from save_practice(drill, practice)
    yield show(
        status=_status(practice, posed),
        alert=refusal,
        detail=div(".play")[_card(practice, asked, posed), _progress(practice.scores, drill)],
    )


def _pose(asked: drills.Question) -> _Posed:
    contest, price = asked.contest, asked.price
    game, hand = f"The game is {contest.at.game.title}.", contest.hands[0]
    if contest.at.game.must_use:
        game += " Exactly two of a player's own cards play."
    if price and asked.outs:
        pot, outs = price.final_pot - 2 * price.call, asked.outs.wins + asked.outs.ties
        return _Posed(
            DRILLS[asked.drill],
            f"The pot is {pot}. Your opponent bets their last {price.call} and shows their cards.",
            {"You": 0, "Opponent": 1},
            ["Call", "Fold"],
            "Call" if price.worth_it else "Fold",
            f"{price_verdict(price)} You pay {price.call} for a pot of {price.final_pot}.",
            p(".group")[f"{len(outs)} of the 44 unseen cards save you", card_row(outs, "small")],
        )
    if contest.at.game.low:
        low, rows = contest.parts[-1], {name: at for at, name in enumerate(contest.names)}
        reason, hint = low.reason(contest.live), f"The game is {contest.at.game.title}."
        picture = best_fives(low, reason.deciding) or p[reason.text]
        return _Posed(DRILLS[asked.drill], hint, rows, *low_choices(contest), reason.text, picture)
    if asked.drill == "wins":
        choices = [*contest.names, "They split it"]
        right = choices[contest.winners[0] if len(contest.winners) == 1 else -1]
        rows = {name: player for player, name in enumerate(contest.names)}
        return _Posed(
            DRILLS[asked.drill], game, rows, choices, right, contest.reason().text, lineup(contest)
        )
    trap = misreading(drills.first_hand(contest), contest.at)
    why = f"The best five make {hand.name}. {sentence(trap.text) if trap else ''}"
    picture = five_that_play(hand, contest.cards[0] + contest.at.board)
    if asked.drill == "five":
        return _Posed(
            DRILLS[asked.drill], f"{game} Tap five cards.", {"You": 0}, [], "best", why, picture
        )
    choices = [TITLES[kind] for kind in reversed(contest.at.game.order)]
    return _Posed(
        DRILLS[asked.drill], game, {"You": 0}, choices, TITLES[hand.category], why, picture
    )


def _picked(question: Question, asked: drills.Question) -> str:
    """`best` for any five that play as well as the best; otherwise what is wrong with them."""
    contest, five = asked.contest, read_cards(question.form.get("pick", ""))
    if len(five) != 5:
        raise PokerError(f"Pick 5 cards, not {len(five)}.")
    if set(five) not in map(set, contest.at.game.candidates(contest.cards[0], contest.at.board)):
        return "five without exactly two of your own cards"
    hand = Hand(five)
    weaker = " with weaker cards" if hand.name == contest.hands[0].name else ""
    return "best" if hand == contest.hands[0] else hand.name + weaker


def _marked(practice: Practice, given: str, posed: _Posed) -> Practice:
    score = practice.scores.get(practice.kind, Score()).after(given == posed.right)
    return practice._replace(scores=practice.scores | {practice.kind: score}, given=given)


def _status(practice: Practice, posed: _Posed) -> Node:
    if not practice.given:
        return headline(posed.ask, posed.hint)
    if practice.given == posed.right:
        return headline("Right", posed.why)
    return headline("Not quite", f"You chose: {practice.given}. {posed.why}")


def _card(practice: Practice, asked: drills.Question, posed: _Posed) -> Node:
    contest, seed = asked.contest, practice.seed
    rows = {name: contest.cards[player] for name, player in posed.rows.items()}
    picking = not (posed.choices or practice.given)
    shown = [
        li(".group")[
            span[name],
            span(".cards.picking")[
                [
                    label[
                        input(
                            type="checkbox",
                            id=f"pick-{seed}-{card.code}",
                            name="pick",
                            value=card.code,
                        ),
                        card_face(card),
                    ]
                    if picking
                    else card_face(card)
                    for card in cards
                ]
            ],
        ]
        for name, cards in (rows | {"Board": contest.at.board}).items()
        if cards
    ]
    if practice.given:
        buttons = [action_button("Next question", does("next", question=seed), main=True, key="n")]
    elif picking:
        buttons = [action_button("These five", does("answer", question=seed), main=True)]
    else:
        buttons = [action_button(c, does("answer", question=seed, choice=c)) for c in posed.choices]
    return div[
        div(".panel")[ul(".stack")[shown], p(".buttons.choices")[buttons]],
        practice.given and panel("The answer", posed.picture),
    ]


def _progress(scores: dict[str, Score], only: str) -> Node:
    tables = []
    for drill, title in DRILLS.items():
        kinds = {kind: scores.get(kind, Score()) for kind in KINDS if kind.startswith(drill)}
        rows = [
            (TOPICS[kind.split("/")[1]].title, f"{score.right} of {score.asked}", _streak(score))
            for kind, score in kinds.items()
        ]
        if only in ("", drill):
            tables.append(figures(title, (title, "Right", "In a row"), rows))
    learned = sum(score.learned for score in scores.values())
    rule = f"A kind is learned after {LEARNED_AFTER} right in a row. Those you miss come back."
    return panel(f"{learned} of {len(KINDS)} kinds learned", p(".note")[rule], tables)


def _streak(score: Score) -> Node:
    if score.learned:
        return span(".badge")["Learned"]
    return [str(score.streak), bar(score.streak / LEARNED_AFTER)]
