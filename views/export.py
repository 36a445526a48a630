"""The tournament as JSON, for people's own scripts. docs/export.md describes every field."""

from typing import Any

from tournament.entry import Admission, Entry
from tournament.match import Match
from tournament.places import faculty_table
from tournament.seeds import digest
from tournament.state import Tournament

VERSION = 1


def status_of(tournament: Tournament, entry: Entry) -> str:
    if entry.withdrawal:
        return "withdrawn"
    if entry.admission is not Admission.ACCEPTED:
        return entry.admission
    if tournament.draw:
        return "playing" if tournament.is_drawn(entry.number) else "absent"
    return "checked_in" if entry.checked_in else "accepted"


def revealed_lots_seed(tournament: Tournament) -> str | None:
    return tournament.seeds.lots if tournament.progress.ended_at else None


def export(tournament: Tournament) -> dict[str, Any]:
    draw, seeds = tournament.draw, tournament.seeds
    return {
        "version": VERSION,
        "name": tournament.settings.name,
        "phase": tournament.phase,
        "players": [
            {
                "number": entry.number,
                "name": entry.name,
                "faculty": entry.faculty or None,
                "student_id": entry.student_id,
                "telegram_id": entry.telegram_id,
                "status": status_of(tournament, entry),
            }
            for entry in tournament.entries.values()
        ],
        "draw": {
            "commitment": digest(seeds.draw),
            "seed": seeds.draw if draw else None,
            "number": draw.number if draw else None,
            "players": sorted(draw.order) if draw else None,
        },
        "lots": {"commitment": digest(seeds.lots), "seed": revealed_lots_seed(tournament)},
        "groups": [
            {
                "name": group.name,
                "standings": [
                    {
                        "player": row.player,
                        "place": row.place,
                        "played": row.played,
                        "points": row.points,
                        "decided_by": row.decided_by,
                    }
                    for row in group.standings
                ],
            }
            for group in tournament.groups.values()
        ],
        "matches": [_match(match) for match in tournament.matches()],
        "podium": list(tournament.podium or ()),
        "faculties": [{"name": row.name, "points": row.points} for row in faculty_table(tournament)],
    }


def _match(match: Match) -> dict[str, Any]:
    outcome = match.result.outcome if match.result else None
    return {
        "id": match.id,
        "stage": match.stage,
        "group": match.group,
        "players": list(match.players),
        "state": "done" if outcome else "called" if match.call else "waiting",
        "table": match.table,
        "winner": match.winner,
        "absent": list(outcome.absent) if outcome else [],
        "discs": outcome.discs if outcome else None,
    }
