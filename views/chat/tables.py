"""Who plays where, who is next, and when it will all be over."""

from collections.abc import Callable
from datetime import datetime, timedelta

from markupsafe import Markup

from scheduling.forecast import finish_forecast
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.state import Phase
from views.chat.bracket import podium_lines
from views.scene import Scene
from views.screen import lines, paragraphs

_NEXT_SHOWN = 6
_FORECAST_STEP = timedelta(minutes=5)  # finer would claim too much, and cost an edit a minute


def tables(scene: Scene, describe: Callable[[Match], str] | None = None) -> Markup:
    tournament = scene.tournament
    tournament.refuse_if_cancelled()
    if tournament.draw is None:
        raise Refusal(Reason.NOT_DRAWN)
    if tournament.podium:
        return lines(scene.say("tables-finished"), podium_lines(scene, tournament.podium))

    def plainly(match: Match) -> str:
        return scene.label("tables-match", match=match)

    def at(table: int) -> str:
        if match := tournament.running.get(table):
            return (describe or plainly)(match)
        return scene.label("tables-free" if table in tournament.open_tables else "tables-closed")

    queue = [
        f"{turn}. {plainly(match)}" for turn, match in enumerate(tournament.up_next[:_NEXT_SHOWN], start=1)
    ]
    not_started = tournament.phase is Phase.DRAWN
    return paragraphs(
        scene.say("tables-paused") if tournament.is_paused else None,
        scene.say("me-starts", when=tournament.settings.starts_at) if not_started else None,
        lines(
            *(scene.say("tables-row", table=n, what=at(n)) for n in range(1, tournament.settings.tables + 1))
        ),
        lines(scene.say("tables-next"), *queue) if queue else None,
        _progress(scene),
    )


def rounded(moment: datetime) -> datetime:
    step = _FORECAST_STEP.total_seconds()
    return datetime.fromtimestamp(round(moment.timestamp() / step) * step, moment.tzinfo)


def _progress(scene: Scene) -> Markup:
    results = [match.result is not None for match in scene.tournament.matches()]
    finish = finish_forecast(scene.tournament, scene.now)
    return lines(
        scene.say("tables-progress", done=sum(results), total=len(results)),
        scene.say("tables-forecast", when=rounded(finish)) if finish else None,
    )
