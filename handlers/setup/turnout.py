"""How many players fit the evening, and the offer of a cap."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, until_the_draw
from handlers.setup.buttons import CapPlayers, ShowSettings
from scheduling.turnout import cap_to_offer, capacity, outgrows_round_robin
from tournament import events
from tournament.rules.draw import MIN_PLAYERS
from tournament.stages.group import MAX_GROUP_SIZE
from tournament.state import Tournament
from views.scene import Scene
from views.screen import Button, Screen, lines


def how_many_fit(scene: Scene, tournament: Tournament) -> Markup | None:
    fits = capacity(tournament, scene.now)
    return None if fits is None else _fit_words(scene, tournament, fits)


def cap_button(scene: Scene) -> list[Button]:
    """Offers a cap. If more are in than fit, it says so in its label, as the two numbers then differ."""
    cap = cap_to_offer(scene.tournament, scene.now)
    if cap is None:
        return []
    key = "button-cap" if cap == capacity(scene.tournament, scene.now) else "button-cap-as-it-is"
    return [scene.button(scene.label(key, count=cap), CapPlayers())]


def too_many_applied(scene: Scene, fits: int) -> Screen:
    text = lines(
        scene.html("turnout-too-high", count=len(scene.tournament.accepted)),
        _fit_words(scene, scene.tournament, fits),
        scene.html("turnout-remedies"),
    )
    return Screen(text, [cap_button(scene), [scene.button_for("button-settings", ShowSettings())]])


def _fit_words(scene: Scene, tournament: Tournament, fits: int) -> Markup:
    return lines(
        scene.html("turnout-in-groups", most=MAX_GROUP_SIZE) if outgrows_round_robin(tournament) else None,
        scene.html("turnout-fits", count=fits) if fits >= MIN_PLAYERS else scene.html("turnout-none-fits"),
        scene.html("turnout-in-one-field") if tournament.settings.play_apart else None,
    )


def warn_of_turnout(event: events.TurnoutTooHigh, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [Audience.ORGANISERS], partial(too_many_applied, fits=event.fits), subject=until_the_draw(tournament)
    )


NOTICES = {events.TurnoutTooHigh: warn_of_turnout}
