"""The entry point: run one command, and end quietly whatever stops it."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from poker.cli.arguments import build_parser
from poker.cli.output import BAD_INPUT, complain
from poker.errors import PokerError

# What a shell reports for a program that these signals end.
INTERRUPTED, PIPE_CLOSED = 130, 141

_IN_LETTERS = str.maketrans(
    {"♣": "c", "♦": "d", "♥": "h", "♠": "s", "♧": "c", "♢": "d", "♡": "h", "♤": "s"}
    | {"±": "+/-", "…": "...", "×": "x", "·": "-", "–": "-", "−": "-", "\ufe0f": ""}
)


def main(arguments: Sequence[str] | None = None) -> int:
    codecs.register_error("letters", _in_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="letters")
    try:
        return _run_and_flush(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        status = PIPE_CLOSED
    except OSError as error:
        status = BAD_INPUT
        with suppress(OSError):
            complain(f"Can't finish: {error.strerror or error}.")
    _drop_what_cannot_be_written()
    return status


def _in_letters(error: UnicodeError) -> tuple[str, int]:
    """For a console that lacks the suits' signs."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_IN_LETTERS)
    return text.encode("ascii", "replace").decode(), error.end


def _drop_what_cannot_be_written() -> None:
    """Python flushes once more as it exits, and would complain again."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run_and_flush(arguments: Sequence[str] | None) -> int:
    try:
        if sys.stdout is None:
            raise PokerError("Can't write the answer: standard output is closed.")
        return _run(arguments)
    except PokerError as error:
        complain(error)
        return BAD_INPUT
    finally:
        if sys.stdout:
            sys.stdout.flush()


def _run(arguments: Sequence[str] | None) -> int:
    parser = build_parser()
    args = parser.parse_args(arguments)
    if not args.command:
        parser.print_help()
        return 0
    command = getattr(import_module(f"poker.cli.{args.module}"), args.command.replace("-", "_"))
    status: int = command(args)
    return status
