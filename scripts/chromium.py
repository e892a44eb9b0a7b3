"""Finding Chromium for the tests and benchmarks, or installing it."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@cache
def chromium() -> str:
    if setting := os.environ.get("POKER_CHROMIUM"):
        return shutil.which(setting) or sys.exit(
            f"POKER_CHROMIUM is {setting}, which can't be run."
        )
    return (
        _on_path()
        or _from_playwright()
        or _from_the_system()
        or sys.exit("The browser tests need Chromium. Install it, or set POKER_CHROMIUM to it.")
    )


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, NAMES)), None)


def _from_playwright() -> str | None:
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    # It also needs libraries that a bare system may lack.
    runs = Path(path).exists() and (
        sys.platform != "linux" or not subprocess.run([path, "--version"]).returncode
    )
    return path if runs else None


def _from_the_system() -> str | None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "chromium"]):
            subprocess.run(["apt-get", "-qq", *command], env=quietly, stdout=subprocess.DEVNULL)
    return _on_path()
