"""Every feature's routes in three tables, with the menus and /help that list them.

Access is checked from these tables alone, at each use.
"""

from typing import Any

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ANYONE, ORGANISER, Route, bare, command
from handlers.chat.turn import Turn
from handlers.features import FEATURES
from handlers.sheet_import.dialogue import receive_sheet
from storage.snapshot import Role
from tournament.state import Tournament
from views.actions import Action, Answer
from views.screen import Screen, lines, paragraphs

# Any other command follows these.
_MENU_ORDER = {
    Role.ANYONE: (
        *(
            "me",
            "apply",
            "checkin",
            "tables",
            "standings",
            "bracket",
            "faculties",
            "players",
            "rules",
            "info",
        ),
        *("edit", "withdraw", "language", "privacy", "forgetme", "cancel", "start", "help"),
    ),
    Role.REFEREE: (
        *("desk", "result", "noshow", "undo", "correct", "checkin", "add", "withdraw", "disqualify"),
        *("table", "pause", "resume", "log"),
    ),
    Role.ORGANISER: (
        "settings",
        "draw",
        "shorten",
        "finish",
        "announce",
        "staff",
        "export",
        "diplomas",
        "here",
        "new",
    ),
}


def show_help(turn: Turn) -> None:
    roles = [role for role in reversed(Role) if role <= turn.role and (turn.is_private or role is ANYONE)]
    scene = turn.scene
    parts = (
        lines(
            scene.html(f"help-{role.name.lower()}"),
            *(f"/{name} – {scene.label(key)}" for name, key in commands_of(role, scene.current)),
        )
        for role in roles
    )
    turn.show(Screen(paragraphs(*parts)))


def _menu_position(route: Route[str]) -> tuple[Role, int]:
    order = _MENU_ORDER[route.role]
    return route.role, order.index(route.trigger) if route.trigger in order else len(order)


_ROUTES: list[Route[Any]] = [route for feature in FEATURES for route in getattr(feature, "ROUTES", ())]
_ROUTES.append(command("help", ANYONE, bare(show_help), in_groups=True))

COMMANDS: list[tuple[str, Route[str]]] = [
    (route.trigger, route) for route in sorted(_ROUTES, key=_menu_position) if type(route.trigger) is str
]
BUTTONS: dict[type[Action], Route[Any]] = {r.trigger: r for r in _ROUTES if isinstance(r.trigger, type)}
DIALOGUES: dict[Ask, Route[Reply]] = {r.trigger: r for r in _ROUTES if isinstance(r.trigger, Ask)}
SHEET = Route("a file", ORGANISER, receive_sheet)
ACTIONS = {kind.code: kind for kind in BUTTONS} | {Answer.code: Answer}  # an `Answer` leads to DIALOGUES


def commands_of(role: Role, tournament: Tournament | None = None) -> list[tuple[str, str]]:
    """The commands that this very role adds, each with the key of its description."""
    prefix = "command" if role is ANYONE else "staff-command"
    idle = ["faculties"] if tournament and not tournament.settings.faculties else []
    return [(name, f"{prefix}-{name}") for name, route in COMMANDS if route.role is role and name not in idle]


def menu_of(role: Role, tournament: Tournament | None) -> dict[str, str]:
    """The role's own commands first."""
    menu: dict[str, str] = {}
    for level in reversed(Role):
        for name, key in commands_of(level, tournament) if level <= role else ():
            menu.setdefault(name, key)
    return menu
