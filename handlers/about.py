"""/info and /players: what the tournament is, and who takes part."""

from markupsafe import Markup

from handlers.chat.menus import BEFORE_DRAW, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from storage.snapshot import Role
from tournament.entry import Entry
from views import actions
from views.chat.about import commitments, facts
from views.chat.regulars import regulars_key
from views.export import revealed_lots_seed
from views.scene import Scene
from views.screen import Screen, lines, paragraphs


def show_info(turn: Turn) -> None:
    turn.show(info(turn.scene))


def show_seeds(turn: Turn) -> None:
    turn.send(seeds_so_far(turn.scene))


def show_players(turn: Turn) -> None:
    scene = turn.scene
    is_staff = turn.is_private and turn.role >= Role.REFEREE
    keys = [scene.button_for("button-review", actions.ShowRoster()), *regulars_key(scene)]
    turn.show(Screen(player_list(scene), [keys] if is_staff else []))


def info(scene: Scene) -> Screen:
    is_cancelled = scene.tournament.progress.is_cancelled
    return Screen(
        paragraphs(scene.html("refused-cancelled") if is_cancelled else None, facts(scene)),
        [[scene.button_for("button-seeds", actions.ShowSeeds())]],
    )


def seeds_so_far(scene: Scene) -> Markup:
    """Gives the two hashes, and each seed that has been revealed."""
    tournament = scene.tournament
    seeds, lots_seed = tournament.seeds, revealed_lots_seed(tournament)
    return lines(
        commitments(scene),
        scene.html("about-draw-seed", seed=seeds.draw, number=tournament.draw.number)
        if tournament.draw
        else None,
        lots_seed and scene.html("about-lots-seed", seed=lots_seed),
    )


def player_list(scene: Scene) -> Markup:
    tournament = scene.tournament
    taking_part = [e for e in tournament.accepted if not tournament.draw or tournament.is_drawn(e.number)]
    if not taking_part:
        return scene.html("players-none")
    cap, waiting = tournament.settings.max_players, [] if tournament.draw else tournament.waiting_list
    return paragraphs(
        lines(
            scene.html("players-title", count=len(taking_part), cap=cap or 0), *_listed(scene, taking_part)
        ),
        lines(scene.html("players-waiting"), *_listed(scene, waiting)) if waiting else None,
    )


def _listed(scene: Scene, entries: list[Entry]) -> list[str]:
    ticks = {entry.number: " ✓" for entry in entries if entry.checked_in and not scene.tournament.draw}
    return [
        scene.with_faculty(scene.numbered(e.number, 80), e.number) + ticks.get(e.number, "") for e in entries
    ]


ROUTES = [
    command("players", ANYONE, bare(show_players), in_groups=True, menu=InMenu(BEFORE_DRAW, up_to=ORGANISER)),
    command("info", ANYONE, bare(show_info), in_groups=True, menu=InMenu(BEFORE_DRAW, up_to=REFEREE)),
    button(actions.ShowSeeds, ANYONE, bare(show_seeds), in_groups=True),
]
