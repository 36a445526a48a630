"""The referee's desk: every table in one message."""

from datetime import timedelta

from markupsafe import Markup

from tournament.match import Match
from views import actions
from views.boards.desk_notes import notes
from views.boards.tables import tables_under
from views.chat.calls_aloud import OutOfReach, calls_aloud
from views.chat.regulars import regulars_key
from views.chat.results import TABLES_WITH_NAMES, numbered_pair, result_keys, table_keys, undo_key
from views.outcomes import result_words
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs


def desk(scene: Scene, last_entry: Match | None, out_of_reach: OutOfReach) -> Screen:
    tournament = scene.tournament
    title = scene.html("desk-title")
    people = [
        scene.button_for("button-players", actions.ShowRoster()),
        *regulars_key(scene),
        scene.button_for("button-log", actions.ShowLog()),
    ]
    if tournament.progress.is_cancelled:
        return Screen(lines(title, scene.html("refused-cancelled")), [people])
    if tournament.draw is None:
        return _before_draw(scene, people)
    running = [match for _, match in sorted(tournament.running.items())]
    named = running if len(running) <= TABLES_WITH_NAMES else []
    keys = [result_keys(scene, match, with_table=True) for match in named]
    keys += table_keys(scene, running)
    noted = notes(scene)
    keys += [list(row) for note in noted for row in note.buttons]
    if any(match.entered for match in tournament.matches()):
        undo = (
            [undo_key(scene, "button-undo-last", last_entry)]
            if last_entry and _can_undo(scene, last_entry)
            else []
        )
        keys.append([*undo, scene.button_for("button-correct-older", actions.ShowResults())])
    if not tournament.podium:
        has_guests = bool(out_of_reach(tournament.players_here))
        resume, pause = (
            scene.button_for("button-resume", actions.Resume()),
            scene.button_for("button-pause", actions.Pause()),
        )
        keys.append(
            [
                *([] if tournament.is_ending else [resume if tournament.is_paused else pause]),
                scene.button_for("button-tables", actions.ShowTables()),
                *([scene.button_for("button-print", actions.PrintOrderOfPlay())] if has_guests else []),
            ]
        )
    text = paragraphs(
        tables_under(scene, title, lambda match: on_table(scene, match)),
        calls_aloud(scene, (match for match in running if _is_being_called(match, scene)), out_of_reach),
        *(note.text for note in noted),
        scene.html("desk-last-entry", result=result_words(scene, last_entry)) if last_entry else None,
        scene.html("desk-hint") if running else None,
    )
    return Screen(text, [*keys, people])


def _is_being_called(match: Match, scene: Scene) -> bool:
    return not match.is_under_way(scene.now) or bool(match.call and match.call.missing_since)


def back_to_desk(scene: Scene) -> Button:
    return scene.button_for("button-desk", actions.OpenDesk())


def _before_draw(scene: Scene, people: list[Button]) -> Screen:
    tournament = scene.tournament
    has_check_in = tournament.settings.check_in_opens is not None
    counts = scene.html(
        "desk-check-in" if has_check_in else "desk-applications",
        present=len(tournament.present),
        accepted=len(tournament.accepted),
        when=tournament.settings.draw_at,
    )
    check_in = [scene.button_for("button-missing", actions.ShowMissing())] if has_check_in else []
    add_and_tables = [
        scene.button_for("button-add", actions.AddPlayer()),
        scene.button_for("button-tables", actions.ShowTables()),
    ]
    return Screen(lines(scene.html("desk-title"), counts), [check_in, add_and_tables, people])


def on_table(scene: Scene, match: Match) -> Markup:
    assert match.call
    minutes = max(0, (scene.now - match.call.at) // timedelta(minutes=1))
    heading = scene.html("desk-table", table=match.table, minutes=minutes)
    if match.division:
        heading += " · " + match.division
    if coming := ", ".join(f"#{player}" for player in match.call.on_the_way):
        heading += " · " + scene.html("desk-on-the-way", numbers=coming)
    return lines(heading, numbered_pair(scene, match))


def _can_undo(scene: Scene, match: Match) -> bool:
    """After an early end a match cannot be played again, so only a correction can be taken back."""
    earlier = match.result and match.result.replaces
    return not scene.tournament.progress.ended_early or bool(earlier and earlier.entered)
