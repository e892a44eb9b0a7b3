"""The project's own virtual environment, made on first use."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(requirements: str) -> None:
    if not PYTHON.exists():
        venv.create(FOLDER, with_pip=True)
    wanted, installed = ROOT / requirements, FOLDER / requirements
    if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
        subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-r", wanted], check=True)
        installed.write_bytes(wanted.read_bytes())


def enter(module: str, requirements: str = "requirements-dev.txt") -> None:
    """Returns only inside the environment. Outside it, runs the module again inside, and exits."""
    install(requirements)
    if Path(sys.prefix).resolve() != FOLDER.resolve():
        sys.exit(subprocess.run([PYTHON, "-m", module, *sys.argv[1:]], cwd=ROOT).returncode)
