"""The messages that are edited in place, each by its name."""

from collections.abc import Callable

from markupsafe import Markup

from tournament.state import Tournament
from views.chat.bracket import bracket
from views.chat.standings import faculties, standings
from views.chat.tables import tables
from views.scene import Scene

DESK = "desk"
TABLES = "tables"

# In the order of posting: the last pinned is the one that a phone shows at the top.
GROUP_BOARDS: dict[str, Callable[[Scene], Markup]] = {
    "standings": lambda scene: standings(scene, list(scene.tournament.groups.values())),
    "bracket": bracket,
    "faculties": faculties,
    TABLES: tables,
}


def boards_due(tournament: Tournament) -> list[str]:
    if tournament.playoff is None:
        return []
    # Until the playoff, the faculty table would show no more than who has played.
    has_faculty_news = tournament.playoff.has_begun or tournament.podium
    return [name for name in GROUP_BOARDS if name != "faculties" or has_faculty_news]
