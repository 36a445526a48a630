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
from views.notices.notice import Audience, Notice, Subject, Urgency, saying
from views.scene import Scene
from views.screen import Screen, lines


def tell_moved_up(event: events.MovedUp, tournament: Tournament) -> Iterator[Notice]:
    yield status_notice(event.player, "entry-moved-up")


def tell_checked_in(event: events.CheckedIn, tournament: Tournament) -> Iterator[Notice]:
    yield status_notice(event.player, "entry-checked-in")


def tell_check_in_undone(event: events.CheckInUndone, tournament: Tournament) -> Iterator[Notice]:
    yield status_notice(event.player, "entry-check-in-undone")


def tell_reinstated(event: events.Reinstated, tournament: Tournament) -> Iterator[Notice]:
    yield status_notice(event.player, "entry-reinstated")


def status_notice(player: Player, key: str | None, subject: Subject | None = None) -> Notice:
    """Tells a player this message, and then where it leaves them. With no `subject`, it is a deed's news."""
    return Notice(
        [player], partial(with_status, key=key, player=player), subject=subject, skips_actor=not subject
    )


def tell_rejected(event: events.Rejected, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [event.player], lambda scene: Screen(scene.html("entry-rejected", reason=event.reason), keyboard="")
    )


def tell_details_changed(event: events.DetailsChanged, tournament: Tournament) -> Iterator[Notice]:
    details = tournament.entries[event.player].details
    yield Notice(
        [event.player],
        lambda scene: lines(scene.html("entry-changed"), details_lines(scene, details)),
        skips_actor=True,
    )


def tell_withdrew(event: events.Withdrew, tournament: Tournament) -> Iterator[Notice]:
    key = "entry-withdrawn-as-asked" if event.as_asked else "entry-withdrawn"
    yield Notice([event.player], lambda scene: Screen(scene.html(key), keyboard=""), skips_actor=True)
    if tournament.is_drawn(event.player):
        yield Notice([Audience.REFEREES], partial(has_left, player=event.player), skips_actor=True)


def ask_about_leaver(event: events.AskedToLeave, tournament: Tournament) -> Iterator[Notice]:
    question = partial(confirm_withdrawal, player=event.player)
    yield Notice([Audience.REFEREES], question, Urgency.WARNING, skips_actor=True)


def tell_stayed(event: events.Stayed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice(
        [event.player, Audience.REFEREES], saying("entry-stays", player=event.player), skips_actor=True
    )


def tell_merged(event: events.Merged, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("entry-merged", number=event.player))


def tell_latecomer_joined(event: events.JoinedGroup, tournament: Tournament) -> Iterator[Notice]:
    player = event.player
    rivals = (match.opponent_of(player) for match in tournament.matches_of(player) if not match.swiss_round)
    others = [rival for rival in rivals if rival and tournament.entries[rival].is_active]
    yield Notice([player], partial(own_draw, player=player))
    yield Notice(others, saying("entry-latecomer", player=player, group=event.group))


def tell_linked(event: events.Linked, tournament: Tournament) -> Iterator[Notice]:
    if event.by_student_id:
        yield Notice([Audience.ORGANISERS], partial(was_linked, player=event.player), skips_actor=True)


def warn_of_namesake(event: events.Applied | events.Added, tournament: Tournament) -> Iterator[Notice]:
    """A referee who adds a namesake with no student ID has been asked already."""
    entry = tournament.entries[event.player]
    if isinstance(event, events.Applied) or entry.student_id:
        for other in namesakes_of(entry, tournament.entries.values())[:1]:
            news = partial(namesake_news, player=entry.number, other=other.number)
            yield Notice([Audience.ORGANISERS, Audience.REFEREES], news)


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


NOTICES = {
    events.MovedUp: tell_moved_up,
    events.CheckedIn: tell_checked_in,
    events.CheckInUndone: tell_check_in_undone,
    events.Reinstated: tell_reinstated,
    events.Rejected: tell_rejected,
    events.DetailsChanged: tell_details_changed,
    events.Withdrew: tell_withdrew,
    events.AskedToLeave: ask_about_leaver,
    events.Stayed: tell_stayed,
    events.Merged: tell_merged,
    events.JoinedGroup: tell_latecomer_joined,
    events.Linked: tell_linked,
    events.Applied: warn_of_namesake,
    events.Added: warn_of_namesake,
}
