"""What a student hears about their entry."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from tournament import events
from tournament.entry import Detail, Entry, Player
from tournament.identity import namesakes_of
from tournament.state import Tournament
from views.chat.accounts import was_linked
from views.chat.application import details_lines
from views.chat.attendance import confirm_withdrawal, has_left
from views.chat.doubles import namesake_news
from views.chat.me import check_in_key, entry_status
from views.chat.own_draw import own_draw
from views.documents import unprintable
from views.notices.notice import Audience, Notice, Urgency, saying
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
    if news := _STATUS_NEWS.get(type(event)):
        yield Notice([player], partial(with_status, key=news, player=player), skips_actor=True)
    match event:
        case events.Rejected(reason=reason):
            yield Notice([player], lambda s: Screen(s.html("entry-rejected", reason=reason), keyboard=""))
        case events.DetailsChanged():
            details = tournament.entries[player].details
            yield Notice(
                [player],
                lambda s: lines(s.html("entry-changed"), details_lines(s, details)),
                skips_actor=True,
            )
        case events.Withdrew(as_asked=as_asked):
            key = "entry-withdrawn-as-asked" if as_asked else "entry-withdrawn"
            yield Notice([player], lambda s: Screen(s.html(key), keyboard=""), skips_actor=True)
            if tournament.is_drawn(player):
                yield Notice([Audience.REFEREES], partial(has_left, player=player), skips_actor=True)
        case events.Merged():
            yield Notice([player], saying("entry-merged", number=player))
        case events.AskedToLeave():
            question = partial(confirm_withdrawal, player=player)
            yield Notice([Audience.REFEREES], question, Urgency.WARNING, skips_actor=True)
        case events.Stayed():
            yield Notice([player, Audience.REFEREES], saying("entry-stays", player=player), skips_actor=True)
        case events.JoinedGroup(group=group):
            rivals = (
                match.opponent_of(player) for match in tournament.matches_of(player) if not match.swiss_round
            )
            others = [rival for rival in rivals if rival and tournament.entries[rival].is_active]
            yield Notice([player], partial(own_draw, player=player))
            yield Notice(others, saying("entry-latecomer", player=player, group=group))
        case events.Linked(by_student_id=True):
            yield Notice([Audience.ORGANISERS], partial(was_linked, player=player), skips_actor=True)


def doubt_notices(event: events.Event, tournament: Tournament) -> Iterator[Notice]:
    """What the staff should look at in a new or changed entry. An import's report names its own namesakes."""
    if isinstance(event, events.Applied | events.Added | events.DetailsChanged):
        entry = tournament.entries[event.player]
        for other in namesakes_of(entry, tournament.entries.values())[:1]:
            # A referee who adds a namesake with no ID has been asked already.
            if isinstance(event, events.Applied) or (entry.student_id and isinstance(event, events.Added)):
                news = partial(namesake_news, player=entry.number, other=other.number)
                yield Notice([Audience.ORGANISERS, Audience.REFEREES], news)
        yield from _unprintable([entry])
    elif isinstance(event, events.Imported):
        yield from _unprintable(list(tournament.entries.values())[-event.count :])


def _unprintable(entries: list[Entry]) -> Iterator[Notice]:
    for entry in entries:
        if characters := unprintable(entry.name):
            yield Notice(
                [Audience.ORGANISERS], saying("name-unprintable", player=entry.number, characters=characters)
            )


def with_status(scene: Scene, key: str | None, player: Player) -> Screen:
    """News for one student, then where that leaves them."""
    entry = scene.tournament.entries[player]
    status = None if scene.tournament.is_drawn(player) else entry_status(scene, entry)
    no_longer_needed = "" if entry.checked_in else None
    keyboard = check_in_key(scene, entry) or no_longer_needed
    return Screen(lines(key and scene.html(key), status), keyboard=keyboard)


def changed_by_player(before: Entry, after: Entry, field: Detail) -> Notice:
    """Not told from the event, since the log must hold no names or student IDs."""
    old, new = (getattr(entry, field) or "–" for entry in (before, after))

    def render(scene: Scene) -> Markup:
        what = scene.label(f"button-field-{field}")
        return scene.html(
            "entry-changed-own",
            who=scene.numbered(after.number),
            what=what,
            old=scene.as_text(old),
            new=scene.as_text(new),
        )

    return Notice([Audience.ORGANISERS, Audience.REFEREES], render, skips_actor=True)
