import subprocess
import sys

import pytest


@pytest.fixture
def poker():
    def run(*arguments, given=""):
        command = [sys.executable, "-m", "poker", *map(str, arguments)]
        return subprocess.run(command, input=given, capture_output=True, encoding="utf-8")

    return run
