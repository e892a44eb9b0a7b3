"""Progress in the drills, and the question on show in each."""

from typing import Any, NamedTuple

from poker.errors import PokerError
from poker.practice.drills import KINDS, Score
from poker.web.runtime.updates import Exchange, Screen
from poker.web.storage.documents import Document


class _Shown(NamedTuple):
    kind: str = ""
    seed: int = 0
    given: str = ""  # its answer, once there is one


class _Drills(NamedTuple):
    scores: dict[str, Score]
    shown: dict[str, _Shown]  # by drill, so that two tabs don't take each other's question


class Practice(NamedTuple):
    """The scores, and one drill's question."""

    scores: dict[str, Score]
    kind: str = ""
    seed: int = 0
    given: str = ""


def _question_by_drill(data: Any) -> Any:
    """Version 1 had one question, for its own drill and for the mix of them all."""
    shown = {field: data[field] for field in _Shown._fields}
    return {"scores": data["scores"], "shown": {"": shown, data["kind"].split("/")[0]: shown}}


def _check(drills: _Drills) -> None:
    if any(shown.kind and shown.kind not in KINDS for shown in drills.shown.values()):
        raise PokerError("It names a drill that doesn't exist.")


DRILL_PROGRESS = Document("drills", _Drills, lambda: _Drills({}, {}), _check, (_question_by_drill,))


def load_practice(drill: str = "") -> Exchange[Practice]:
    drills = yield from DRILL_PROGRESS.load()
    return Practice(drills.scores, *drills.shown.get(drill, _Shown()))


def save_practice(drill: str, practice: Practice) -> Screen:
    shown = (yield from DRILL_PROGRESS.load()).shown | {drill: _Shown(*practice[1:])}
    yield {"store": DRILL_PROGRESS.entry(_Drills(practice.scores, shown))}
