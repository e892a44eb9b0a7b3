"""The Learn screen: the way into the course."""

from htpy import div

from poker.web.parts.markup import door, headline
from poker.web.runtime.updates import Question, Screen, show


def answer(question: Question) -> Screen:
    doors = [
        door("Drills", "Short questions, with the reason for each answer.", "#drills"),
        door("Play with the coach", "Hold'em for play money.", "#play?game=holdem"),
    ]
    yield show(status=headline("Learn to play"), detail=div(".doors")[doors])
