"""Every record is `{"format": N, "data": …}`, where N counts the versions of its own kind."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from poker.errors import PokerError

# Turns one version's plain data into the next one's. A kind's first upgrade starts from version 1.
Upgrade = Callable[[Any], Any]


class NewerVersionError(PokerError):
    """Nothing is wrong with the record, but this release can't read it."""


def damaged() -> PokerError:
    return PokerError("It is damaged.")


def wrap(data: object, version: int = 1) -> str:
    return json.dumps({"format": version, "data": data}, separators=(",", ":"))


def version_and_data(text: str, newest: int | None = None) -> tuple[int, Any]:
    try:
        stored = json.loads(text)
        version, data = stored["format"], stored.get("data")
    except (ValueError, TypeError, KeyError, RecursionError):
        raise damaged() from None
    if type(version) is not int or version < 1:
        raise damaged()
    if newest and version > newest:
        raise NewerVersionError("It is from a newer version of this page.")
    return version, data


def upgraded(data: Any, version: int, upgrades: Sequence[Upgrade]) -> Any:
    try:
        for upgrade in upgrades[version - 1 :]:
            data = upgrade(data)
    except (TypeError, LookupError, AttributeError):
        raise damaged() from None
    return data


def unwrap(text: str, upgrades: Sequence[Upgrade] = ()) -> Any:
    """The plain data, in the form of its kind's newest version."""
    version, data = version_and_data(text, len(upgrades) + 1)
    return upgraded(data, version, upgrades)
