"""The Your data screen."""

from poker.ranking.names import counted
from poker.web.parts.data_panel import data_panel
from poker.web.parts.markup import headline
from poker.web.runtime.updates import Question, Screen, show
from poker.web.storage.hand_sources import sources


def answer(question: Question) -> Screen:
    hands = sum(source.count for source in (yield from sources()))
    kept = f"{counted(hands, 'hand')} on this device" if hands else "No hands on this device yet"
    yield show(status=headline(kept), detail=(yield from data_panel()))
