"""Stopping play with /pause or /finish, and going on after either with /resume."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency, saying, stop_playing
from handlers.chat.menus import PLAYING, InMenu
from handlers.chat.routes import ORGANISER, REFEREE, bare, button, command
from handlers.chat.turn import Turn
from storage.snapshot import Role
from tournament import events
from tournament.entry import Player
from tournament.match import Match
from tournament.refusal import Refusal
from tournament.rules import ending, tables
from tournament.situation import reserves
from tournament.state import Tournament
from views import actions
from views.actions import Action, Confirmation
from views.boards.bracket import podiums
from views.chat_reason import ChatReason
from views.divisions import once_if_alike
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs


class TakeFinishBack(Confirmation, code="unfinish"): ...


class FinishAfter(Action, code="finish_after"):
    """Ends the tournament after the running matches, for as long as this one is among them."""

    match: Match


def pause(turn: Turn) -> None:
    turn.apply(tables.pause(turn.tournament, turn.now))
    scene = turn.scene
    turn.conclude(
        Screen(scene.html("tables-paused"), [[scene.button_for("button-resume", actions.Resume())]])
    )


def finish(turn: Turn) -> None:
    change = ending.finish_now(turn.tournament, turn.now)
    if turn.confirms(confirm_finish(turn.scene, change.tournament)):
        turn.apply(change)
        turn.reply("finish-done")


def finish_after(turn: Turn, tap: FinishAfter) -> None:
    if not tap.match.is_running:  # play has moved on since the button was shown
        finish(turn)
        return
    turn.apply(ending.finish_after_running(turn.tournament, turn.now))
    turn.show(lines(turn.scene.html("end-awaited"), turn.scene.html("end-awaited-back")))


def resume(turn: Turn) -> None:
    """Ends a pause, which any referee may; or takes back /finish, which only an organiser may."""
    tournament = turn.tournament
    if (tournament.progress.ended_early or tournament.is_ending) and turn.role is not Role.ORGANISER:
        raise Refusal(ChatReason.ORGANISERS_ONLY)
    if tournament.progress.ended_early:
        take_finish_back(turn)
    else:
        rule = ending.call_end_off if tournament.is_ending else tables.resume
        turn.apply(rule(tournament, turn.now))
        turn.conclude(turn.scene.html("tables-resumed"))


def take_finish_back(turn: Turn) -> None:
    change = ending.take_finish_back(turn.tournament, turn.now)
    if turn.confirms(confirm_taking_finish_back(turn.scene)):
        turn.apply(change)
        turn.reply("tables-resumed")


def tell_paused(event: events.Paused, tournament: Tournament) -> Iterator[Notice]:
    warned = [player for match in tournament.up_next for player in match.known_players]
    yield Notice([Audience.GROUP_CHAT, Audience.REFEREES, *warned], saying("tables-paused"), skips_actor=True)


def tell_resumed(event: events.Resumed, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([Audience.GROUP_CHAT, Audience.REFEREES], saying("tables-resumed"), skips_actor=True)


def tell_ended_early(event: events.EndedEarly, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([*Audience], saying("ended-early"), skips_actor=True)
    # Their closing message follows at once, and rings.
    yield Notice(tournament.players_here, saying("ended-early"), Urgency.QUIET, skips_actor=True)


def tell_end_awaited(event: events.EndAwaited, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([*Audience, *_still_waiting(tournament)], saying("end-awaited"), skips_actor=True)


def tell_end_called_off(event: events.EndCalledOff, tournament: Tournament) -> Iterator[Notice]:
    everyone: list[Player | Audience] = [*Audience, *_still_waiting(tournament)]
    yield Notice(everyone, saying("end-called-off"), Urgency.WARNING, skips_actor=True)


def _still_waiting(tournament: Tournament) -> list[Player]:
    in_reserve = reserves(tournament)
    return [
        player for player in tournament.players_here if player in in_reserve or not tournament.is_out(player)
    ]


def stop_dropped_match(event: events.Dropped, tournament: Tournament) -> Iterator[Notice]:
    yield stop_playing(event.match.known_players, event.match, saying("match-dropped", match=event.match))


def tell_end_taken_back(event: events.EndTakenBack, tournament: Tournament) -> Iterator[Notice]:
    assert tournament.draw
    everyone: list[Player | Audience] = [*Audience, *tournament.draw.everyone]
    yield Notice(everyone, saying("end-taken-back"), Urgency.WARNING, skips_actor=True)


def confirm_finish(scene: Scene, after: Tournament) -> Preview:
    unplayed = after.matches_in_all - sum(match.result is not None for match in after.matches())
    podium = podiums(replace(scene, current=after))
    text = paragraphs(
        scene.html("finish-confirm", unplayed=unplayed, running=len(scene.tournament.running)),
        podium,
        once_if_alike(scene, _how_places_follow),
        scene.html("finish-how"),
    )
    finish = scene.button_for("button-finish-confirm", actions.FinishNow(), "danger")
    preview = yes_or_no(text, finish, scene.button_for("button-cancel", actions.NeverMind()), [podium])
    return replace(preview, buttons=[*_waiting_button(scene), *preview.buttons])


def _how_places_follow(scene: Scene) -> Markup | None:
    advance = scene.tournament.require_draw().format.advance
    return None if scene.tournament.is_over else scene.html("places-at-early-end", advance=advance)


def _waiting_button(scene: Scene) -> list[list[Button]]:
    running = sorted((m.call.at, table) for table, m in scene.tournament.running.items() if m.call)
    if not running or scene.tournament.is_ending:
        return []
    label = scene.label("button-finish-after", running=len(running))
    return [[scene.button(label, FinishAfter(scene.tournament.running[running[-1][1]]))]]


def confirm_taking_finish_back(scene: Scene) -> Preview:
    go_ahead = scene.button_for("button-unfinish", TakeFinishBack(), "success")
    return yes_or_no(
        scene.html("unfinish-confirm"), go_ahead, scene.button_for("button-cancel", actions.NeverMind())
    )


ROUTES = [
    command("resume", REFEREE, bare(resume), in_groups=True, menu=InMenu(PLAYING)),
    command("finish", ORGANISER, bare(finish), menu=InMenu(PLAYING)),
    button(actions.Resume, REFEREE, bare(resume), in_groups=True),
    button(actions.FinishNow, ORGANISER, bare(finish)),
    button(FinishAfter, ORGANISER, finish_after),
    button(TakeFinishBack, ORGANISER, bare(take_finish_back), in_groups=True),
    command("pause", REFEREE, bare(pause), in_groups=True, menu=InMenu(PLAYING)),
    button(actions.Pause, REFEREE, bare(pause)),
]
NOTICES = {
    events.EndedEarly: tell_ended_early,
    events.EndAwaited: tell_end_awaited,
    events.EndCalledOff: tell_end_called_off,
    events.Dropped: stop_dropped_match,
    events.EndTakenBack: tell_end_taken_back,
    events.Paused: tell_paused,
    events.Resumed: tell_resumed,
}
