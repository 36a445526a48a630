"""The command line, run in this process."""

import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from bot.cli import run_command

EXAMPLE = Path(__file__).parents[1] / "examples" / "tournament.toml"


@dataclass
class Run:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs in an empty folder, with an API address at which nothing can be reached by mistake."""
    monkeypatch.chdir(tmp_path)
    for name in ("TOKEN", "DB", "ORGANISERS", "HTTP"):
        monkeypatch.delenv(f"NOVUSS_{name}", raising=False)
    monkeypatch.setenv("NOVUSS_API_URL", "http://127.0.0.1:0")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["novuss-bot", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            run_command()
        out, err = capsys.readouterr()
        code = stop.value.code
        return Run(1, out, err + code) if isinstance(code, str) else Run(code or 0, out, err)

    return run
