"""The messages that are edited in place, each by its name."""

from collections.abc import Callable

from markupsafe import Markup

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
