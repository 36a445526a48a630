"""Who hears that a setting has changed, or that the tournament is cancelled."""

from collections.abc import Iterator
from functools import partial

from handlers.app.notice import Audience, Notice
from handlers.setup.screens import differences
from tournament import events
from tournament.entry import Player
from tournament.rules.organising import changed_keys
from tournament.settings import TIMES
from tournament.state import Tournament
from views.chat.about import invitation
from views.scene import Scene
from views.screen import Screen, lines

_CONCERNS_PLAYERS = frozenset(
    {*TIMES, "name", "venue", "timezone", "check_in_by_code", "categories"}
    | {"sets", "scoring", "tie_break", "players_report", "fee", "play_apart"}
)
_CONCERNS_GROUP_CHAT = (
    _CONCERNS_PLAYERS
    | {"format", "seeding", "faculty_points", "season"}
    | {"max_players", "prizes", "regulation_url", "form_url"}
)


def tell_settings_changed(event: events.SettingsChanged, tournament: Tournament) -> Iterator[Notice]:
    keys = set(changed_keys(event.old, event.new))

    def changes(only: frozenset[str], scene: Scene) -> Screen:
        how = (
            scene.html("players-may-report")
            if "players_report" in keys and event.new.players_report
            else None
        )
        return Screen(
            lines(scene.html("settings-changed"), differences(scene, event.old, event.new, only), how)
        )

    if keys & {"chat", "topic"}:
        yield Notice([Audience.GROUP_CHAT], invitation)
    if keys & _CONCERNS_GROUP_CHAT:
        yield Notice([Audience.GROUP_CHAT], partial(changes, _CONCERNS_GROUP_CHAT))
    # A new deadline is nothing to those who have applied.
    concerns_entrants = (keys & _CONCERNS_PLAYERS) - {"applications_close"} and not tournament.is_over
    players = tournament.entrants if concerns_entrants else []
    if players or keys & {"tables", *_CONCERNS_PLAYERS}:
        to: list[Player | Audience] = [*players, Audience.REFEREES, Audience.ORGANISERS]
        yield Notice(to, partial(changes, _CONCERNS_PLAYERS | {"tables"}), skips_actor=True)


def tell_cancelled(event: events.Cancelled, tournament: Tournament) -> Iterator[Notice]:
    def render(scene: Scene) -> Screen:
        return Screen(scene.html("called-off", name=tournament.settings.name), keyboard="")

    yield Notice([*Audience, *tournament.entrants], render, skips_actor=True)


NOTICES = {events.SettingsChanged: tell_settings_changed, events.Cancelled: tell_cancelled}
