"""The entry point: run one command, and end quietly whatever stops it."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from poker.cli.arguments import build_parser
from poker.cli.output import BAD_INPUT, complain
from poker.errors import PokerError

# What a shell reports for a program that these signals end.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except PokerError as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    return status


def _run(arguments: Sequence[str] | None) -> int:
    parser = build_parser()
    args = parser.parse_args(arguments)
    if not args.command:
        parser.print_help()
        return 0
    command = getattr(import_module(f"poker.cli.{args.module}"), args.command.replace("-", "_"))
    status: int = command(args)
    return status
