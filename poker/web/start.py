"""The welcome is plain HTML. While a newcomer reads it, Python compiles what lies behind it."""

from importlib import import_module

from poker.web.runtime.messages import Query, Screen

_BEHIND_THE_DOORS = (
    "web.hand.screen",
    "web.hand.figures",
    "odds.dealing.sampling",
    "web.showdown",
    "web.learn.course",
)


def answer(_: Query) -> Screen:
    for module in _BEHIND_THE_DOORS:
        yield None
        import_module(f"poker.{module}")
