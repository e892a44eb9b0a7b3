"""Run every test: `python3 -m scripts.test`. Other arguments go to pytest."""

import os
import sys

from scripts.environment import enter


def main() -> int:
    enter("scripts.test")
    import pytest

    from scripts.chromium import chromium

    os.environ["POKER_CHROMIUM"] = chromium()
    return pytest.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
