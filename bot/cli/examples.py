"""The rehearsal's own tournaments. They are here since the examples folder is not installed."""

from datetime import timedelta

from bot.cli.tournament_file import TournamentFile
from scheduling.clock import RealClock


def example_file() -> TournamentFile:
    """Returns a student evening a week from today, with the regulation's times of day."""
    day = RealClock().now().date() + timedelta(days=7)
    return TournamentFile.model_validate(
        {
            "name": "RTU Novuss Tournament",
            "venue": "EEF foyer",
            "applications_close": day - timedelta(days=2),
            "check_in_opens": f"{day}T16:00",
            "draw_at": f"{day}T16:20",
            "starts_at": f"{day}T16:30",
            "hall_closes": f"{day}T21:00",
            "organisers": "RTU BIF SP and EEF SP",
            "prizes": "Diplomas and prizes for the first three",
            "regulation_url": "https://example.org/regulation.pdf",
            "tables": 4,
            "faculties": ["BMF", "DITEF", "DTF", "IEVF", "ADI", "LJA"],
        }
    )


def club_file() -> TournamentFile:
    """Returns the tournament of examples/club.toml, moved to a week from today, with a fee and a season."""
    day = RealClock().now().date() + timedelta(days=7)
    return TournamentFile.model_validate(
        {
            "name": "Riverside Club Open",
            "venue": "Riverside sports hall",
            "applications_close": day - timedelta(days=1),
            "check_in_opens": f"{day}T09:15",
            "draw_at": f"{day}T09:50",
            "starts_at": f"{day}T10:00",
            "hall_closes": f"{day}T18:00",
            "organisers": "Riverside Novuss Club",
            "tables": 10,
            "ask_student_id": False,
            "categories": ["Women", "Men"],
            "scoring": "match",
            "format": {"kind": "swiss"},
            "sets": {"first_stage": 4},
            "fee": "3 €",
            "season": {"name": str(day.year)},
        }
    )
