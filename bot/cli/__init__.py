"""The command line."""

import io
import sys

import typer

from bot.cli import doctor, files, new, rehearse, run, season, sheets, simulate, start, verify
from bot.cli.database import explain
from bot.problem import Problem
from storage.errors import StorageError
from tournament.refusal import Refusal

# Libraries load these if they can, and do without them otherwise. Left out, they take no memory.
_NEVER_NEEDED = (
    "numpy",  # comes with rustworkx, and openpyxl would load it
    "httpx._main",  # a command line of its own, with a syntax highlighter
)

app = typer.Typer(
    help="Runs a novuss tournament in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, the token among them
)
app.command()(start.start)
app.command()(new.new)
app.command()(run.run)
app.command()(rehearse.rehearse)
app.command("import")(sheets.import_sheet)
app.command()(files.export)
app.command()(season.season)
app.command()(files.diplomas)
app.command()(files.bracket)
app.command()(files.poster)
app.command()(simulate.simulate)
app.command()(verify.verify_draw)
app.command()(files.backup)
app.command()(doctor.doctor)


def main() -> None:
    """Sets this process up, and runs the command line in it."""
    for module in _NEVER_NEEDED:
        sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # a Windows code page has no room for every name
    run_command()


def run_command() -> None:
    """Runs the command in `sys.argv`, and ends in plain words if it fails."""
    try:
        app()
    except (Problem, StorageError) as problem:
        sys.exit(str(problem))
    except Refusal as refusal:
        sys.exit(explain(refusal))
    except OSError as error:
        sys.exit(f"{error.filename or 'Error'}: {error.strerror}. Check the path and the rights to it.")
