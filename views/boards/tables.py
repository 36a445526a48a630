"""Who plays where, who is next, and when it will all be over."""

from collections.abc import Callable

from markupsafe import Markup

from scheduling.forecast import finish_forecast
from tournament.match import Match
from tournament.progress import Phase
from tournament.refusal import Reason, Refusal
from tournament.rules.dropping import may_drop_queue
from views.boards.bracket import podiums
from views.scene import Scene, rounded
from views.screen import lines, paragraphs

_NEXT_SHOWN = 6


def tables(scene: Scene) -> Markup:
    def row(match: Match) -> Markup:
        return scene.html("tables-row", table=match.table, what=scene.label("tables-match", match=match))

    return tables_under(scene, scene.html("tables-title"), row)


def tables_under(scene: Scene, title: Markup, row: Callable[[Match], Markup]) -> Markup:
    """Shows the tables, the queue and the forecast under this title. `row` describes a busy table."""
    tournament = scene.tournament
    tournament.refuse_if_cancelled()
    if tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    if tournament.podium:
        return lines(scene.html("tables-finished"), podiums(scene))

    def at(table: int) -> Markup:
        if match := tournament.running.get(table):
            return row(match)
        state = "tables-free" if table in tournament.open_tables else "tables-closed"
        return scene.html("tables-row", table=table, what=scene.label(state))

    queue = [
        f"{turn}. {scene.label('tables-match', match=match)}"
        for turn, match in enumerate(tournament.up_next[:_NEXT_SHOWN], start=1)
    ]
    next_title = "tables-next-if-time" if may_drop_queue(tournament) else "tables-next"
    is_early = tournament.phase is Phase.DRAWN
    return paragraphs(
        lines(
            title,
            pause_words(scene) if tournament.is_paused else None,
            scene.html("me-starts", when=tournament.settings.starts_at) if is_early else None,
            *map(at, range(1, tournament.settings.tables + 1)),
        ),
        lines(scene.html(next_title), *queue) if queue else None,
        _progress(scene),
    )


def pause_words(scene: Scene) -> Markup:
    """Says why no match is called."""
    return scene.html("end-awaited" if scene.tournament.is_ending else "tables-paused")


def _progress(scene: Scene) -> Markup:
    tournament = scene.tournament
    done = sum(match.result is not None for match in tournament.matches())
    total = done + len(tournament.running) if tournament.is_ending else tournament.matches_in_all
    finish = finish_forecast(tournament, scene.now)
    return lines(
        scene.html("tables-progress", done=done, total=total),
        scene.html("tables-forecast", when=rounded(finish)) if finish else None,
    )
