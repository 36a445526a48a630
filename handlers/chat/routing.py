"""Every feature's routes in three tables, with the menus and /help that list them.

Access is checked from these tables alone, at each use.
"""

from typing import Any

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.menus import ALWAYS, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, Route, bare, command
from handlers.chat.turn import Turn
from handlers.features import FEATURES
from handlers.sheet_import.dialogue import receive_sheet
from storage.snapshot import Role
from tournament.state import Tournament
from views.actions import Action, Answer
from views.screen import Screen, lines, paragraphs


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


def _listing_order(route: Route[str]) -> tuple[Role, bool]:
    """Sorts by role, with the leading commands first. The rest keep the order of the features."""
    return route.role, not (route.menu and route.menu.leads)


_ROUTES: list[Route[Any]] = [route for feature in FEATURES for route in getattr(feature, "ROUTES", ())]
_ROUTES.append(command("help", ANYONE, bare(show_help), in_groups=True, menu=InMenu(ALWAYS, up_to=ORGANISER)))

COMMANDS: list[tuple[str, Route[str]]] = [
    (route.trigger, route) for route in sorted(_ROUTES, key=_listing_order) if type(route.trigger) is str
]
BUTTONS: dict[type[Action], Route[Any]] = {r.trigger: r for r in _ROUTES if isinstance(r.trigger, type)}
DIALOGUES: dict[Ask, Route[Reply]] = {r.trigger: r for r in _ROUTES if isinstance(r.trigger, Ask)}
SHEET = Route("a file", ORGANISER, receive_sheet)
ACTIONS = {kind.code: kind for kind in BUTTONS} | {Answer.code: Answer}  # an `Answer` leads to DIALOGUES


def routes_named(name: str, tournament: Tournament | None) -> list[Route[str]]:
    """Lists a command's routes, the lowest role's first. One that is of no use here yields to the others."""
    named = [route for known, route in COMMANDS if known == name]
    needed = [route for route in named if route.needs is None or (tournament and route.needs(tournament))]
    return needed or named


def commands_of(role: Role, tournament: Tournament | None = None) -> list[tuple[str, str]]:
    """Lists the commands that this very role adds, each with the key of its description."""
    return [
        (name, _description_key(name, route))
        for name, route in COMMANDS
        if route.role is role and _is_of_use(route, tournament)
    ]


def menu_of(role: Role, tournament: Tournament | None) -> dict[str, str]:
    """Lists the role's menu for this phase: the leading commands first, then the role's own."""
    phase = tournament.phase if tournament else None
    listed = [
        (not menu.leads, -route.role, name, route)
        for name, route in COMMANDS
        if (menu := route.menu)
        and phase in menu.during
        and route.role <= role <= max(route.role, menu.up_to)
        and _is_of_use(route, tournament)
    ]
    listed.sort(key=lambda row: row[:2])
    return {name: _description_key(name, route) for *_, name, route in listed}


def _is_of_use(route: Route[str], tournament: Tournament | None) -> bool:
    return tournament is None or route.needs is None or bool(route.needs(tournament))


def _description_key(name: str, route: Route[str]) -> str:
    prefix = "command" if route.role is ANYONE else "staff-command"
    return f"{prefix}-{name}"
