"""Run the benchmarks: `python3 -m benchmarks`, or name some of them."""

from argparse import ArgumentParser
from importlib import import_module

from scripts.environment import enter

NAMES = (
    "engine",
    "lows",
    "memory",
    "cores",
    "startup",
    "history",
    "reading",
    "taps",
    "evaluate",
    "judge",
    "opponents",
    "tournaments",
)

parser = ArgumentParser(prog="python3 -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
names = parser.parse_args().names or NAMES
if not set(names) <= set(NAMES):
    parser.error(f"choose from {', '.join(NAMES)}")
enter("benchmarks")
for name in names:
    print(f"\n## {name}\n", flush=True)
    import_module(f"benchmarks.{name}").main()
