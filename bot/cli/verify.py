"""`novuss-bot verify-draw`: repeats the draw from what an export publishes, and nothing else."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel

from bot.cli.database import read_scene
from bot.config import load_config
from bot.problem import Problem
from tournament.entry import Player
from tournament.formats import RULES
from tournament.formats.plan import Draw, Format, FormatKind
from tournament.seeding import SeededBy, Seeding
from tournament.seeds import digest
from tournament.swiss.pairing import Pairing
from views.export import export


class _Seed(BaseModel):
    commitment: str
    seed: str | None


class _Latecomer(BaseModel):
    player: Player
    joined: str


class _Seeded(BaseModel):
    player: Player
    rank: int


class _Seeding(BaseModel):
    by: SeededBy
    players: list[_Seeded]


class _Draw(_Seed):
    number: int | None
    players: list[Player] | None
    seeding: _Seeding | None = None


class _Row(BaseModel):
    player: Player


class _InDivision(BaseModel):
    division: str | None = None


class _Player(_InDivision):
    number: Player


class _Group(_InDivision):
    name: str
    standings: list[_Row]


class _Match(_InDivision):
    id: str
    round: int | None = None
    players: list[Player | None]


class _Bye(BaseModel):
    round: int
    player: Player


class _Format(BaseModel):
    kind: str = FormatKind.GROUPS


class _Division(BaseModel):
    name: str
    format: _Format
    seeding: _Seeding | None = None


class _Export(BaseModel):
    players: list[_Player] = []
    divisions: list[_Division] = []
    format: _Format = _Format()
    matches: list[_Match] = []
    latecomers: list[_Latecomer] | None = None  # an earlier release's export does not name them
    byes: list[_Bye] = []
    draw: _Draw
    lots: _Seed
    groups: list[_Group]


def verify_draw(
    file: Annotated[
        Path | None, typer.Argument(metavar="[EXPORT]", help="A JSON export; without one, the database.")
    ] = None,
) -> None:
    """Check that the draw follows from the seed that was committed to before the draw."""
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
    if draw.seed is None or draw.number is None or draw.players is None:
        raise Problem(f"There is no draw yet. Its commitment is {draw.commitment}; verify after the draw.")
    if digest(draw.seed) != draw.commitment:
        raise Problem("Not verified: the draw's seed does not match its commitment. Ask the organisers why.")
    first_group = 0
    for name, own in _divisions(published).items():
        if published.divisions:
            typer.echo(
                f"The field apart “{name}”, whose players are taken as published:"
                if name
                else "The main field:"
            )
        _check_division(own, draw.seed, draw.number, first_group)
        first_group += _read_format(own).groups
    typer.echo(
        f"Verified: draw number {draw.number} follows from the seed with commitment {draw.commitment}."
    )
    typer.echo("Compare that with the commitment that was published before the draw.")


def _divisions(published: _Export) -> dict[str | None, _Export]:
    """Cuts the export into one for each field, the main field's first."""
    division_of = {player.number: player.division for player in published.players}
    plans: dict[str | None, tuple[_Format, _Seeding | None]] = {
        None: (published.format, published.draw.seeding)
    }
    plans |= {division.name: (division.format, division.seeding) for division in published.divisions}
    if not plans.keys() >= set(division_of.values()):
        raise Problem("Not verified: someone plays in a field that is not listed. Ask the organisers why.")

    def narrowed(name: str | None, format_: _Format, seeding: _Seeding | None) -> _Export:
        drawn = [player for player in published.draw.players or () if division_of.get(player) == name]
        late = published.latecomers
        return _Export(
            format=format_,
            matches=[match for match in published.matches if match.division == name],
            latecomers=late and [one for one in late if division_of.get(one.player) == name],
            byes=[bye for bye in published.byes if division_of.get(bye.player) == name],
            draw=published.draw.model_copy(update={"players": drawn, "seeding": seeding}),
            lots=published.lots,
            groups=[group for group in published.groups if group.division == name],
        )

    return {name: narrowed(name, *plan) for name, plan in plans.items()}


def _check_division(published: _Export, seed: str, number: int, first_group: int) -> None:
    drawn = published.draw.players or []
    _check_who_plays(published, drawn)
    seeding = _read_seeding(published.draw.seeding, drawn) if published.draw.seeding else None
    format_ = _read_format(published)
    order = RULES[format_.kind].order(format_, drawn, seeding, seed, number)
    latecomers = tuple((late.player, late.joined) for late in published.latecomers or ())
    draw = Draw(
        number,
        datetime.now(UTC),
        order,
        format_,
        latecomers,
        rounds=_first_round(published),
        seeding=seeding,
        first_group=first_group,
    )
    expected = _left_to_chance(published, draw)
    found = {f"group {group.name}": {row.player for row in group.standings} for group in published.groups}
    found |= {
        f"match {match.id.removeprefix(f'{draw.letter}-')}": set(filter(None, match.players))
        for match in published.matches
    }
    for name, players in expected.items():
        held = found.get(name, set())
        # A match may also hold the winner of an earlier one, and a group a latecomer.
        if (held & set(drawn if name.startswith("group") else players)) != set(players):
            raise Problem(
                f"Not verified: {name} should hold players {sorted(players)}. Ask the organisers why."
            )
    if seeding:
        seeded = ", ".join(" = ".join(map(str, tier)) for tier in seeding.tiers)
        typer.echo(f"Seeded by {seeding.by}, which is taken as published: {seeded}.")
    for name, players in expected.items():
        typer.echo(f"{name[0].upper()}{name[1:]}: {', '.join(map(str, players))}")
    for round_ in _first_round(published):
        if left := sorted(set(drawn) - set(round_.players)):
            typer.echo(f"Round one was paired without those who had left: {', '.join(map(str, left))}.")


def _check_who_plays(published: _Export, drawn: list[Player]) -> None:
    playing = {row.player for group in published.groups for row in group.standings}
    playing |= {player for match in published.matches for player in match.players if player}
    late = (
        playing - set(drawn)
        if published.latecomers is None
        else {late.player for late in published.latecomers}
    )
    if not drawn or playing != {*drawn, *late}:
        raise Problem("Not verified: those who play are not those who were drawn. Ask the organisers why.")


def _read_seeding(published: _Seeding, drawn: list[Player]) -> Seeding | None:
    ranks = {seeded.player: seeded.rank for seeded in published.players}
    if len(ranks) < len(published.players) or not ranks.keys() <= set(drawn):
        raise Problem("Not verified: someone is seeded twice, or was not drawn. Ask the organisers why.")
    return Seeding.of(published.by, ranks)


def _read_format(published: _Export) -> Format:
    if published.format.kind not in RULES:
        raise Problem(f"This release does not know the format “{published.format.kind}”. Use a newer one.")
    return Format(
        max(1, len({group.name for group in published.groups})), 0, FormatKind(published.format.kind)
    )


def _left_to_chance(published: _Export, draw: Draw) -> dict[str, tuple[Player, ...]]:
    """Returns whom this draw puts into each group or match, by names such as "group A"."""
    try:
        drawn = RULES[draw.format.kind].left_to_chance(draw)
    except ValueError:
        raise Problem(
            "Not verified: a latecomer stands in no seat of the bracket. Ask the organisers why."
        ) from None
    paired = {player for players in drawn.values() for player in players}
    if any(bye.round == 1 and bye.player in paired for bye in published.byes):
        raise Problem("Not verified: the draw gives round one's bye to someone else. Ask the organisers why.")
    return {f"{'group' if name.isupper() else 'match'} {name}": players for name, players in drawn.items()}


def _first_round(published: _Export) -> tuple[Pairing, ...]:
    """Reads a Swiss's first round from the export, to learn who had left before it was paired."""
    pairs = [match.players for match in published.matches if match.round == 1]
    bye = next((bye.player for bye in published.byes if bye.round == 1), None)
    known = tuple((pair[0], pair[1]) for pair in pairs if len(pair) == 2 and pair[0] and pair[1])
    return (Pairing(known, bye),) if known else ()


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
