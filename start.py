#!/usr/bin/env python3
"""Open this file to run novuss-bot. It installs what the bot needs, and opens its page in your browser.

It uses only the standard library, in a syntax that an older Python can read far enough to say that it is old.
"""

import argparse
import hashlib
import html
import io
import os
import re
import signal
import sqlite3
import subprocess
import sys
import tempfile
import traceback
import venv
import webbrowser
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

OLDEST_PYTHON = (3, 11)
FOLDER = Path(__file__).resolve().parent
VENV = FOLDER / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALL_LOCK = FOLDER / ".start.install"
LONGEST_INSTALL = 3600  # seconds
LINES_SHOWN = 12  # of a program that failed

_PACKAGE_BEGUN = re.compile(r"(?:Collecting|Processing|Ignoring|Requirement already satisfied:) ")
# So that no code page garbles a Latvian letter in a path, and progress comes line by line.
_ENVIRONMENT = dict(os.environ, PYTHONUTF8="1", PYTHONIOENCODING="utf-8", PYTHONUNBUFFERED="1")


class Failure(Exception):
    """Something that the person at the screen can mend. It holds the arguments of `leave_on_screen`."""


def main() -> int:
    parser = argparse.ArgumentParser(description="Runs novuss-bot from a page in your browser.")
    parser.add_argument("--no-open", action="store_true", help="only print the page's link")
    parser.add_argument("--install", metavar="PINS", type=Path, help="only install these pinned packages")
    options = parser.parse_args()
    try:
        install(options.install or FOLDER / "requirements" / "run.txt")
        if not options.install:
            run_bot(["--no-open"] if options.no_open else [])
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except Failure as failure:
        leave_on_screen(*failure.args)
    except OSError as error:
        leave_on_screen(f"{error}\nCheck that the disk has room, and that you may write in {FOLDER}.")
    except Exception:
        leave_on_screen(traceback.format_exc())
    else:
        return 0
    return 1


def check_python() -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise Failure(
            "novuss-bot needs Python {}.{} or newer, and this is {}.{}.\n".format(
                *OLDEST_PYTHON, *sys.version_info
            )
            + "Install a newer one from https://www.python.org/downloads/, and open start.py with it."
            + ("\nIf you have one: make PYTHON=python3.11" if "MAKELEVEL" in os.environ else "")
        )


def install(pins: Path) -> None:
    """Installs the packages into .venv, unless exactly these were installed to the end before."""
    if not pins.is_file():
        raise Failure(f"{pins} is missing. If start.py is inside a ZIP file, unpack all of it first.")
    pinned, receipt = pins.read_bytes(), VENV / f"{pins.stem}.installed"
    digest = hashlib.sha256(pinned).hexdigest()
    with only_installer():
        if not (PYTHON.exists() and works("-c", "")):  # also after the Python that made it was removed
            check_python()
            print(f"First start: installing into {VENV}. This needs the internet, and takes a few minutes.")
            venv.create(VENV, clear=True, symlinks=os.name != "nt")
        if receipt.is_file() and receipt.read_text() == digest:
            return
        if not (works("-m", "pip", "--version") or works("-m", "ensurepip")):
            raise Failure("This Python has no installer. On Debian or Ubuntu, add the package python3-venv.")
        run_pip(pins, len(re.findall(rb"^[\w.-]+==", pinned, re.MULTILINE)))
        receipt.write_text(digest)


@contextmanager
def only_installer() -> "Iterator[None]":
    """Makes an impatient second double click wait. SQLite has the standard library's only portable lock."""
    INSTALL_LOCK.touch()
    with closing(sqlite3.connect(str(INSTALL_LOCK), timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            print("Another window is installing. Waiting for it...")
            lock.execute(f"PRAGMA busy_timeout = {LONGEST_INSTALL * 1000}")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def works(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, *arguments], env=_ENVIRONMENT, capture_output=True).returncode == 0
    except OSError:
        return False


def run_pip(pins: Path, total: int) -> None:
    """Runs pip, and shows a count in place of its hundreds of lines."""
    command = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--require-hashes",
        "--disable-pip-version-check",
        "-r",
        str(pins),
    ]
    said, count = deque([""], LINES_SHOWN), 0
    with subprocess.Popen(
        command,
        env=_ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            said.append(line)
            if _PACKAGE_BEGUN.match(line) and count < total:
                count += 1
                print(f"\rFetching packages: {count} of {total}", end="", flush=True)
            elif line.startswith("Installing collected"):
                print("\nUnpacking them...", end="", flush=True)
    print()
    if pip.returncode:
        raise Failure(
            "".join(said) + "\nThe packages could not be installed. Check that this computer is online"
            " and has room on its disk, and open start.py again."
        )


def run_bot(arguments: "list[str]") -> None:
    """Runs the bot in this file's folder, where it keeps its token and its database."""
    print("Starting...", flush=True)
    command, said = [str(PYTHON), "-m", "bot", "start", *arguments], deque([""], LINES_SHOWN)
    with subprocess.Popen(
        command, cwd=FOLDER, env=_ENVIRONMENT, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
    ) as bot:
        signal.signal(signal.SIGTERM, lambda *_: bot.terminate())
        # On Windows `terminate` kills, and the bot gets the console's Ctrl-C by itself.
        signal.signal(signal.SIGINT, lambda *_: None if os.name == "nt" else bot.terminate())
        for line in bot.stderr or ():
            said.append(line)
            print(line, end="", file=sys.stderr)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if bot.returncode not in (0, -signal.SIGTERM, -signal.SIGINT):
        raise Failure("novuss-bot has stopped on the error above.", "".join(said))


def leave_on_screen(message: str, printed: str = "") -> None:
    """Shows an error until it is read. A window that a double click opened would close with the program."""
    print(f"\n{message}", file=sys.stderr)
    if "MAKELEVEL" in os.environ:
        return
    if sys.stdin and sys.stdin.isatty():
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close this window.")
    elif any(map(os.getenv, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))):  # a file manager gave it no window
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".html", delete=False) as page:
            text = html.escape(f"{printed}\n{message}")
            page.write(
                f'<meta charset="utf-8"><h1>novuss-bot</h1><pre style="white-space: pre-wrap">{text}</pre>'
            )
        webbrowser.open(Path(page.name).as_uri())


if __name__ == "__main__":
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and sys.version_info >= OLDEST_PYTHON:
            stream.reconfigure(errors="replace", line_buffering=True)
    sys.exit(main())
