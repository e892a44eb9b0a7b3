"""Typed values to and from plain JSON ones."""

from typing import Any

from poker.web.storage.versions import damaged

LARGEST_NUMBER = 10**15


def to_plain(value: object) -> object:
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    if isinstance(value, list) and value and isinstance(value[0], tuple):
        return [to_plain(item) for item in value]
    return value


def from_plain(value: object, shape: Any) -> Any:
    """`shape` is `int`, `float`, `str`, `bool`, a named tuple, a list or dict of shapes, or
    `object` for any value."""
    if shape is object:
        return value
    if type(value) is shape and not (isinstance(value, int) and abs(value) > LARGEST_NUMBER):
        return value
    origin = getattr(shape, "__origin__", None)
    if isinstance(value, list) and origin is list:
        (inner,) = shape.__args__
        if inner is str and set(map(type, value)) <= {str}:
            return value
        return [from_plain(item, inner) for item in value]
    if isinstance(value, dict) and origin is dict:
        return {key: from_plain(item, shape.__args__[1]) for key, item in value.items()}
    if isinstance(value, dict) and value.keys() == set(getattr(shape, "_fields", [None])):
        fields = shape.__annotations__
        return shape(**{name: from_plain(item, fields[name]) for name, item in value.items()})
    raise damaged()
