"""A player's own page: what /me tells in chat, for someone who has no Telegram."""

from dataclasses import dataclass

from markupsafe import Markup

from tournament.entry import Entry, Player
from tournament.progress import Phase
from views.foyer.hall import at_the_start
from views.player_progress import in_group, results_of, right_now
from views.scene import Scene
from views.screen import lines


@dataclass(frozen=True, slots=True)
class OwnPage:
    name: str
    number: Player
    faculty: str
    table: int | None  # while the player is called to it
    status: Markup
    standing: Markup | None
    results: list[str]


def listed_entries(scene: Scene) -> dict[Player, Entry]:
    """Picks those who have a page: everyone in the draw, and anyone who may still get into it."""
    tournament = scene.current
    if tournament is None or tournament.phase is Phase.CANCELLED:
        return {}
    return {
        player: entry
        for player, entry in tournament.entries.items()
        if tournament.is_drawn(player) or (entry.is_active and not tournament.is_over)
    }


def own_page(scene: Scene, entry: Entry) -> OwnPage:
    tournament, player = scene.tournament, entry.number
    running = tournament.running_match_of(player)
    return OwnPage(
        name=entry.name,
        number=player,
        faculty=entry.faculty,
        table=running.table if running else None,
        status=_in_the_draw(scene, entry) if tournament.is_drawn(player) else _outside_the_draw(scene, entry),
        standing=in_group(scene, player),
        results=results_of(scene, player),
    )


def _in_the_draw(scene: Scene, entry: Entry) -> Markup:
    status = right_now(scene, entry)
    if scene.tournament.phase is not Phase.DRAWN:
        return status
    if match := at_the_start(scene).tournament.running_match_of(entry.number):
        opponent, stage = match.opponent_of(entry.number), scene.stage(match)
        return lines(
            status, scene.html("foyer-player-first-call", table=match.table, opponent=opponent, stage=stage)
        )
    return status


def _outside_the_draw(scene: Scene, entry: Entry) -> Markup:
    """Words an entry's status anew, since the chat's words promise messages and point to buttons."""
    tournament, settings = scene.tournament, scene.tournament.settings
    if tournament.draw:
        return scene.html("me-not-drawn" if entry.is_accepted else "me-no-seat")
    if not entry.is_accepted:
        place = scene.html("foyer-player-waiting", place=tournament.waiting_list.index(entry) + 1)
        return lines(place, _check_in_words(scene, entry))
    if settings.check_in_opens is None:
        return scene.html("foyer-player-accepted", venue=settings.venue, when=settings.starts_at)
    return lines(scene.html("foyer-player-has-place"), _check_in_words(scene, entry))


def _check_in_words(scene: Scene, entry: Entry) -> Markup | None:
    settings = scene.tournament.settings
    if entry.checked_in:
        return scene.html("foyer-player-checked-in", when=settings.draw_at)
    if settings.check_in_opens is None:
        return None
    opens, closes = settings.check_in_opens, scene.time(settings.draw_at)
    return scene.html("foyer-player-check-in", venue=settings.venue, opens=opens, closes=closes)
