"""`novuss-bot verify-draw`: repeats the draw from what an export publishes, and nothing else."""

import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel

from bot.cli.database import read_scene
from bot.config import load_config
from bot.problem import Problem
from tournament.entry import Player
from tournament.seeds import deal, digest, draw_order
from views.export import export


class _Seed(BaseModel):
    commitment: str
    seed: str | None


class _Draw(_Seed):
    number: int | None
    players: list[Player] | None


class _Row(BaseModel):
    player: Player


class _Group(BaseModel):
    name: str
    standings: list[_Row]


class _Export(BaseModel):
    draw: _Draw
    lots: _Seed
    groups: list[_Group]


def verify_draw(
    file: Annotated[
        Path | None, typer.Argument(metavar="[EXPORT]", help="A JSON export; without one, the database.")
    ] = None,
) -> None:
    """Check that the groups follow from the seed that was committed to before the draw."""
    try:
        data = json.loads(file.read_bytes()) if file else export(read_scene(load_config().db).tournament)
        published = _Export.model_validate(data)
    except ValueError:
        raise Problem(f"{file} is not an export. Make one with `novuss-bot export --format json`.") from None
    _check_draw(published)
    _check_lots(published)
    typer.echo("This shows that the seeds were not changed; not that the server's owner could not read them.")


def _check_draw(published: _Export) -> None:
    draw = published.draw
    if draw.seed is None or draw.number is None or draw.players is None or not published.groups:
        raise Problem(f"There is no draw yet. Its commitment is {draw.commitment}; verify after the draw.")
    if digest(draw.seed) != draw.commitment:
        raise Problem("Not verified: the draw's seed does not match its commitment. Ask the organisers why.")
    dealt = deal(draw_order(draw.seed, draw.number, draw.players), len(published.groups))
    for (name, members), group in zip(dealt.items(), published.groups, strict=True):
        drawn = {row.player for row in group.standings} & set(draw.players)  # latecomers were not drawn
        if (group.name, drawn) != (name, set(members)):
            raise Problem(
                f"Not verified: group {name} should hold players {sorted(members)}. Ask the organisers why."
            )
    for name, members in dealt.items():
        typer.echo(f"Group {name}: {', '.join(map(str, members))}")
    typer.echo(
        f"Verified: draw number {draw.number} follows from the seed with commitment {draw.commitment}."
    )
    typer.echo("Compare that with the commitment that was published before the draw.")


def _check_lots(published: _Export) -> None:
    lots = published.lots
    if lots.seed is None:
        typer.echo("The seed for lots is revealed at the end.")
    elif digest(lots.seed) != lots.commitment:
        raise Problem(
            "Not verified: the seed for lots does not match its commitment. Ask the organisers why."
        )
    else:
        typer.echo(f"Verified: the seed for lots matches its commitment {lots.commitment}.")
