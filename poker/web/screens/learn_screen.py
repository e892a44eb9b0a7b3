"""The Learn screen: the course, and each lesson in it."""

from htpy import Node, a, b, div, h2, li, ol, p, span

from poker.errors import whole_number
from poker.practice.course import COURSE, TO_PASS, Lesson, lesson_named, next_lesson
from poker.practice.drills import Score
from poker.web.parts.markup import door, headline, ring
from poker.web.parts.quiz import question_card, take_turn, verdict
from poker.web.parts.slides import picture
from poker.web.runtime.updates import Question, Screen, Update, show
from poker.web.storage.saved_drills import load_practice
from poker.words.lessons import SCRIPTS

COACHED_TABLE = "#play?game=holdem&coach=on"


def answer(question: Question) -> Screen:
    address = question.address
    if address.is_blank("lesson"):
        yield _contents((yield from load_practice()).scores)
        return
    lesson = lesson_named(address.get("lesson"))
    slides = SCRIPTS[lesson.name].slides
    card = whole_number(address.get("card", "1"), "The card", 1, len(slides) + 1)
    if card > len(slides):
        yield from _drill(question, lesson, card)
        return
    slide = slides[card - 1]
    onward = "Try it" if card == len(slides) else "Next"
    steps = p(".buttons.onward")[
        _link("Back", _address(lesson, card - 1) if card > 1 else "#learn"),
        _link(onward, _address(lesson, card + 1), main=True),
    ]
    yield show(
        status=headline(slide.title, slide.text),
        detail=div(".column.lesson")[_place(lesson, card), div(".column")[picture(slide)], steps],
    )


def _address(lesson: Lesson, card: int = 1) -> str:
    start = f"#learn?lesson={lesson.name}"
    return f"{start}&card={card}" if card > 1 else start


def _link(label: str, address: str, *, main: bool = False) -> Node:
    return a(class_=["button", {"primary": main}], href=address, data_focus=main)[label]


def _contents(scores: dict[str, Score]) -> Update:
    upcoming = next_lesson(scores)
    passed = sum(lesson.progress(scores) == TO_PASS for lesson in COURSE)
    doors = [
        door(
            SCRIPTS[lesson.name].title,
            SCRIPTS[lesson.name].line,
            _address(lesson),
            ring(lesson.progress(scores), TO_PASS, "right answers", label=str(number)),
            current=lesson is upcoming,
        )
        for number, lesson in enumerate(COURSE, 1)
    ]
    chip = span(".ring.stack-of-chips", aria_hidden="true")
    table = door("Play with the coach", "Hold'em for play money.", COACHED_TABLE, chip)
    if not upcoming:
        status = headline("You have finished the course", "Now play, and let the coach guide you.")
        start = _link("Go to the table", COACHED_TABLE, main=True)
    elif passed:
        status = headline(f"{passed} of {len(COURSE)} lessons done")
        start = _link(f"Next: {SCRIPTS[upcoming.name].title}", _address(upcoming), main=True)
    else:
        status = headline(
            "Learn to play hold'em", "A few short lessons, then a table with a coach."
        )
        start = _link("Start the first lesson", _address(upcoming), main=True)
    return show(
        status=status,
        detail=[p(".buttons")[start], h2(".unseen")["Lessons"], div(".doors")[doors, table]],
    )


def _place(lesson: Lesson, card: int, said: str = "") -> Node:
    script = SCRIPTS[lesson.name]
    count = len(script.slides) + 1
    marks = [li(class_={"reached": at <= card}) for at in range(1, count + 1)]
    return div(".place")[
        p[b[script.title], " ", span(".note")[said or f"{card} of {count}"]],
        ol(aria_hidden="true")[marks],
    ]


def _drill(question: Question, lesson: Lesson, card: int) -> Screen:
    quiz = yield from take_turn(question, f"lesson {lesson.name}", lesson.kinds)
    right = lesson.progress(quiz.practice.scores)
    said, onward, table = f"{right} of {TO_PASS} right", None, None
    if right == TO_PASS:
        said, later = "Done", COURSE[COURSE.index(lesson) + 1 :]
        label, address = ("Next lesson", _address(later[0])) if later else ("Play", COACHED_TABLE)
        onward = _link(label, address, main=True)
        table = door("Try it at the table", "Hold'em, with the coach on.", COACHED_TABLE)
    yield show(
        status=verdict(quiz),
        detail=[
            div(".column.lesson")[_place(lesson, card, said), question_card(quiz, onward)],
            table,
        ],
    )
