"""What a student hears about their entry."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from tournament import events
from tournament.entry import Player
from tournament.state import Tournament
from views.actions import Action
from views.chat.application import details_lines
from views.chat.me import check_in_key, entry_status
from views.notices.notice import Audience, Notice, saying
from views.scene import Scene
from views.screen import Screen, lines

_STATUS_NEWS = {
    events.MovedUp: "entry-moved-up",
    events.CheckedIn: "entry-checked-in",
    events.CheckInUndone: "entry-check-in-undone",
    events.Reinstated: "entry-reinstated",
}


def entry_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    if not isinstance(event, events.PlayerEvent):
        return
    player = event.player
    if key := _STATUS_NEWS.get(type(event)):
        yield Notice([player], partial(with_status, key=key, player=player), skips_actor=True)
    match event:
        case events.Rejected(reason=reason):
            yield Notice([player], lambda s: Screen(s.say("entry-rejected", reason=reason), keyboard=""))
        case events.DetailsChanged():
            details = tournament.entries[player].details
            yield Notice(
                [player], lambda s: lines(s.say("entry-changed"), details_lines(s, details)), skips_actor=True
            )
        case events.Withdrew():
            yield Notice([player], lambda s: Screen(s.say("entry-withdrawn"), keyboard=""), skips_actor=True)
            if tournament.group_of(player):
                yield Notice([Audience.REFEREES], partial(_left, player=player), skips_actor=True)
        case events.JoinedGroup(group=group):
            others = [
                p for p in tournament.groups[group].members if p != player and tournament.entries[p].is_active
            ]
            yield Notice([player], partial(own_group, player=player))
            yield Notice(others, saying("entry-latecomer", player=player, group=group))
        case events.Linked(by_student_id=True):
            yield Notice([Audience.ORGANISERS], partial(_linked, player=player), skips_actor=True)


def with_status(scene: Scene, key: str | None, player: Player) -> Screen:
    """News for one student, then where that leaves them."""
    entry = scene.tournament.entries[player]
    status = None if scene.tournament.group_of(player) else entry_status(scene, entry)
    no_longer_needed = "" if entry.checked_in else None
    keyboard = check_in_key(scene, entry) or no_longer_needed
    return Screen(lines(key and scene.say(key), status), keyboard=keyboard)


def own_group(scene: Scene, player: Player, news: Markup | None = None) -> Screen:
    tournament = scene.tournament
    group = tournament.group_of(player)
    assert group
    assert tournament.draw
    opponents = (f"• {scene.name(member)}" for member in group.members if member != player)
    starts_later = tournament.settings.starts_at > scene.now
    text = lines(
        news,
        scene.say("draw-your-group", group=group.name),
        *opponents,
        scene.say("draw-how-it-goes", advance=tournament.draw.format.advance),
        scene.say("me-starts", when=tournament.settings.starts_at) if starts_later else None,
    )
    return Screen(text, keyboard="")


def _left(scene: Scene, player: Player) -> Screen:
    take_back = scene.key("button-reinstate", Action.REINSTATE, player, "")
    return Screen(scene.say("entry-left", player=player), [[take_back]])


def _linked(scene: Scene, player: Player) -> Screen:
    return Screen(
        scene.say("entry-linked", player=player), [[scene.key("button-unlink", Action.UNLINK, player)]]
    )
