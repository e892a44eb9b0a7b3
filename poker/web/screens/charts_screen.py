"""The charts."""

from htpy import div

from poker.web.parts.markup import door, headline
from poker.web.runtime.updates import Question, Screen, show


def answer(question: Question) -> Screen:
    short = door("Push or fold", "Heads-up, with a short stack.", "#push-fold")
    yield show(status=headline("Charts"), detail=div(".doors")[short])
