"""The page's address: a fragment such as `#odds?p=AhKh&p=QQ+,AKs`."""

from collections.abc import Iterable

from poker.errors import PokerError

LONGEST_ADDRESS = 2_000_000
MOST_KEYS = 200


class Address:
    def __init__(self, fragment: str) -> None:
        if len(fragment) > LONGEST_ADDRESS or fragment.count("&") > MOST_KEYS:
            raise PokerError("This link is too long.")
        self.fragment = fragment
        screen, _, query = fragment.removeprefix("#").partition("?")
        self.screen = screen or "hand"
        # Not `parse_qsl`, to which the plus in `QQ+` is a space.
        parts = (part.partition("=") for part in query.split("&") if part)
        self.pairs = [(key, _unescaped(value)) for key, _, value in parts]

    def all(self, key: str) -> list[str]:
        return [value for name, value in self.pairs if name == key]

    def get(self, key: str, default: str = "") -> str:
        return next(iter(self.all(key)), "").strip() or default

    def is_blank(self, *keys: str) -> bool:
        return not any(value.strip() for key in keys for value in self.all(key))


def _unescaped(value: str) -> str:
    """Most links have no escapes, and importing urllib would slow the start."""
    if "%" not in value:
        return value
    from urllib.parse import unquote

    return unquote(value)


def link(screen: str, pairs: Iterable[tuple[str, str]]) -> str:
    from urllib.parse import quote  # Here, for a quick start.

    query = "&".join(f"{key}={quote(value, safe='+,:', errors='replace')}" for key, value in pairs)
    return f"#{screen}?{query}" if query else f"#{screen}"
