"""The messages that are edited in place, each by its name."""

from collections.abc import Callable

from markupsafe import Markup

from tournament.state import Tournament
from views.boards.bracket import bracket
from views.boards.standings import all_standings, faculties
from views.boards.tables import tables
from views.scene import Scene

DESK = "desk"
TABLES = "tables"

# In the order of posting: the last pinned is the one that a phone shows at the top.
GROUP_BOARDS: dict[str, Callable[[Scene], Markup]] = {
    "standings": all_standings,
    "bracket": bracket,
    "faculties": faculties,
    TABLES: tables,
}


def boards_of(tournament: Tournament) -> list[str]:
    """Names the boards that have something to show."""
    shows = {
        "standings": tournament.groups,
        "bracket": tournament.playoffs,
        "faculties": tournament.settings.faculties,
        TABLES: True,
    }
    return [name for name in GROUP_BOARDS if tournament.draw and shows[name]]
