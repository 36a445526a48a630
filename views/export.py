"""The tournament as JSON, for people's own scripts. docs/dev/json.md describes every field."""

from dataclasses import asdict
from typing import Any

from tournament.categories import category_awards
from tournament.details import DETAILS
from tournament.entry import Admission, Entry
from tournament.faculty_points import faculty_table
from tournament.formats import numbers_of
from tournament.match import Match
from tournament.seeding import Seeding
from tournament.seeds import digest
from tournament.standings import Standing
from tournament.state import Tournament

VERSION = 1
_DETAILS = sorted(DETAILS, key=lambda detail: not detail.handling.is_public)


def status_of(tournament: Tournament, entry: Entry) -> str:
    if entry.withdrawal:
        return "disqualified" if entry.is_disqualified else "withdrawn"
    if entry.admission is not Admission.ACCEPTED:
        return entry.admission
    if tournament.draw:
        return "playing" if tournament.is_drawn(entry.number) else "absent"
    return "checked_in" if entry.checked_in else "accepted"


def revealed_lots_seed(tournament: Tournament) -> str | None:
    return tournament.seeds.lots if tournament.progress.ended_at else None


def export(tournament: Tournament) -> dict[str, Any]:
    draw, seeds = tournament.draw, tournament.seeds
    parts = draw.parts if draw else ()
    return {
        "version": VERSION,
        "name": tournament.settings.name,
        "phase": tournament.phase,
        "format": numbers_of(draw.format) if draw else {"kind": tournament.settings.format.kind},
        "ended_early": tournament.progress.ended_early,
        "players": [
            {
                "number": entry.number,
                **{detail: detail.value_in(entry) for detail in _DETAILS},
                "telegram_id": entry.telegram_id,
                "status": status_of(tournament, entry),
                "division": _division_of(tournament, entry),
                "place": place.first if (place := tournament.places.get(entry.number)) else None,
            }
            for entry in tournament.entries.values()
        ],
        "draw": {
            "commitment": digest(seeds.draw),
            "seed": seeds.draw if draw else None,
            "number": draw.number if draw else None,
            "players": sorted(player for part in parts for player in part.order) if draw else None,
            "seeding": _seeding(draw.seeding) if draw and draw.seeding else None,
        },
        "latecomers": [
            {"player": player, "joined": joined} for part in parts for player, joined in part.latecomers
        ],
        "lots": {"commitment": digest(seeds.lots), "seed": revealed_lots_seed(tournament)},
        "groups": [
            {
                "name": group.name,
                "division": group.division or None,
                "standings": [_standing(row) for row in group.standings],
            }
            for group in tournament.groups.values()
        ],
        "matches": [_match(match, tournament.is_dropped(match)) for match in tournament.matches()],
        "byes": [
            {"round": number, "player": round_.bye}
            for part in parts
            for number, round_ in enumerate(part.rounds, start=1)
            if round_.bye
        ],
        "struck": [entry.number for entry in tournament.entries.values() if entry.has_results_struck],
        "podium": list(tournament.podium or ()),
        "divisions": [_division(own) for own in tournament.divisions[1:]],
        "category_prizes": [award._asdict() for award in category_awards(tournament)],
        "faculties": [{"name": row.name, "points": row.points} for row in faculty_table(tournament)],
    }


def _division_of(tournament: Tournament, entry: Entry) -> str | None:
    is_drawn = tournament.is_drawn(entry.number)
    return (tournament.division_of(entry.number).division_name or None) if is_drawn else None


def _division(division: Tournament) -> dict[str, Any]:
    draw = division.require_draw()
    return {
        "name": draw.division,
        "format": numbers_of(draw.format),
        "seeding": _seeding(draw.seeding) if draw.seeding else None,
        "podium": list(division.podium or ()),
    }


def _seeding(seeding: Seeding) -> dict[str, Any]:
    ranks = [{"player": player, "rank": number} for player, number in seeding.numbers.items()]
    return {"by": seeding.by, "players": ranks}


def _standing(row: Standing) -> dict[str, Any]:
    tie_breaks = {name: float(value) for name, value in asdict(row.swiss).items()} if row.swiss else {}
    facts = {"player": row.player, "place": row.place, "played": row.played, "points": row.points}
    return facts | {"credit": row.credit} | tie_breaks | {"decided_by": row.decided_by}


def _match(match: Match, is_dropped: bool) -> dict[str, Any]:
    outcome = match.result.outcome if match.result else None
    return {
        "id": match.id,
        "stage": match.stage,
        "division": match.division or None,
        "group": match.group,
        "round": match.swiss_round or None,
        "players": list(match.players),
        "state": "done" if outcome else "called" if match.call else "dropped" if is_dropped else "waiting",
        "table": match.table,
        "winner": match.winner,
        "absent": list(outcome.absent) if outcome else [],
        "discs": outcome.discs if outcome else None,
        "sets": list(score) if outcome and (score := outcome.sets_of(match.players[0])) else None,
        "gave_up": outcome.gave_up.player if outcome and outcome.gave_up else None,
    }
