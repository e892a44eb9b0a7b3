"""The Drills screen: a question, and progress in every drill."""

from htpy import Node, div, h2, span

from poker.errors import PokerError, quoted
from poker.practice.drills import DRILLS, KINDS, LEARNED_AFTER, MIX, Score
from poker.web.parts.markup import bar, door, figures, fold, note, ring
from poker.web.parts.quiz import question_card, take_turn, verdict
from poker.web.runtime.updates import Question, Screen, show


def answer(question: Question) -> Screen:
    name = question.address.get("drill")
    if name and name not in DRILLS:
        raise PokerError(f"Unknown drill {quoted(name)}. Choose from {', '.join(DRILLS)}.")
    kinds = DRILLS[name].kinds if name else MIX
    quiz = yield from take_turn(question, name, kinds)
    scores = quiz.practice.scores
    beside = [_tried(scores, kinds), _doors(scores, name)]
    yield show(
        status=verdict(quiz),
        detail=[div(".column.lead")[question_card(quiz)], div(".column.beside")[beside]],
    )


def _learned(scores: dict[str, Score], kinds: list[str]) -> int:
    return sum(scores.get(kind, Score()).learned for kind in kinds)


def _doors(scores: dict[str, Score], current: str) -> Node:
    choices = [("", "A mix", "A little of everything about hold'em.", MIX)]
    choices += [(name, drill.title, drill.line, drill.kinds) for name, drill in DRILLS.items()]
    doors = [
        door(
            title,
            line,
            f"#drills?drill={name}" if name else "#drills",
            ring(_learned(scores, kinds), len(kinds), "kinds learned"),
            current=name == current,
        )
        for name, title, line, kinds in choices
    ]
    return [
        h2(".over")[f"{_learned(scores, KINDS)} of {len(KINDS)} kinds learned"],
        div(".doors")[doors],
    ]


def _tried(scores: dict[str, Score], kinds: list[str]) -> Node:
    tried = {kind: scores[kind] for kind in kinds if kind in scores}
    rows = [
        (_title(kind), f"{score.right} of {score.asked}", _streak(score))
        for kind, score in tried.items()
    ]
    right, asked = (sum(getattr(s, part) for s in tried.values()) for part in ("right", "asked"))
    rule = f"A kind is learned after {LEARNED_AFTER} right in a row. Those you miss come back."
    table = figures("Your answers", ("Kind", "Right", "In a row"), rows)
    return rows and fold("Your answers", note(rule), table, gist=f"{right} of {asked} right")


def _title(kind: str) -> Node:
    name, topic = kind.split("/")
    return [DRILLS[name].topics[topic], " ", span(".note")[DRILLS[name].title]]


def _streak(score: Score) -> Node:
    if score.learned:
        return span(".badge")["Learned"]
    return [str(score.streak), bar(score.streak / LEARNED_AFTER)]
