"""The referee's desk: one message that stays current, and the menus behind it."""

from datetime import timedelta
from functools import partial

from markupsafe import Markup

from tournament.match import Match
from tournament.settings import MAX_TABLES
from views import actions
from views.chat.desk_notes import latest_first, notes
from views.chat.results import CHOICES_SHOWN, numbered_pair, player_keys, result_keys, undo_key
from views.chat.tables import tables_under
from views.outcomes import result_words
from views.scene import Scene, shorten
from views.screen import Button, Screen, in_rows, lines, paragraphs

_ROWS_WITH_NAMES = 12  # more tables get one small button each


def desk(scene: Scene, last_entry: Match | None) -> Screen:
    tournament = scene.tournament
    title = scene.html("desk-title")
    people = [
        scene.button_for("button-players", actions.ShowRoster()),
        scene.button_for("button-log", actions.ShowLog()),
    ]
    if tournament.progress.is_cancelled:
        return Screen(lines(title, scene.html("refused-cancelled")), [people])
    if tournament.draw is None:
        return _before_draw(scene, people)
    running = [match for _, match in sorted(tournament.running.items())]
    named = running if len(running) <= _ROWS_WITH_NAMES else []
    keys = [result_keys(scene, match, with_table=True) for match in named]
    keys += in_rows((_menu_key(scene, match) for match in running), 4)
    noted = notes(scene)
    keys += [list(row) for note in noted for row in note.buttons]
    if any(match.entered for match in tournament.matches()):
        undo = [undo_key(scene, "button-undo-last", last_entry)] if last_entry else []
        keys.append([*undo, scene.button_for("button-correct-older", actions.ShowResults())])
    if not tournament.podium:
        resume, pause = (
            scene.button_for("button-resume", actions.Resume()),
            scene.button_for("button-pause", actions.Pause()),
        )
        keys.append(
            [
                resume if tournament.is_paused else pause,
                scene.button_for("button-tables", actions.ShowTables()),
            ]
        )
    text = paragraphs(
        tables_under(scene, title, lambda match: _on_table(scene, match)),
        *(note.text for note in noted),
        scene.html("desk-last-entry", result=result_words(scene, last_entry)) if last_entry else None,
        scene.html("desk-hint") if running else None,
    )
    return Screen(text, [*keys, people])


def back_to_desk(scene: Scene) -> Button:
    return scene.button_for("button-desk", actions.OpenDesk())


def results_page(scene: Scene, start: int) -> Screen:
    matches, end = latest_first(scene.tournament), start + CHOICES_SHOWN
    keys = [[scene.button(shorten(result_words(scene, m), 60), actions.Amend(m))] for m in matches[start:end]]
    newer = (
        [scene.button_for("button-newer", actions.ShowResults(max(0, start - CHOICES_SHOWN)))]
        if start
        else []
    )
    older = [scene.button_for("button-older", actions.ShowResults(end))] if len(matches) > end else []
    text = scene.html("desk-which-result" if matches else "correct-none")
    return Screen(text, [*keys, [*newer, *older], [back_to_desk(scene)]])


def match_menu(scene: Scene, match: Match, news: str | None = None) -> Screen:
    slow = (
        scene.html("match-slow-count", player=player, count=count)
        for player in match.known_players
        if (count := match.slow_play.count(player))
    )
    text = paragraphs(
        news,
        lines(
            _on_table(scene, match),
            scene.html("match-first-stroke", stage=scene.stage(match), player=match.players[0]),
            *slow,
        ),
        scene.html("match-hint"),
    )
    keys = [
        [
            scene.button_for("button-no-show", actions.WhoIsAbsent(match)),
            scene.button_for("button-call-again", actions.CallAgain(match)),
        ],
        [
            scene.button_for("button-put-back", actions.PutBack(match)),
            scene.button_for("button-move", actions.MoveWhere(match)),
        ],
        [
            scene.button_for("button-replay", actions.Replay(match, match.replays)),
            scene.button_for("button-slow-play", actions.WhoIsSlow(match)),
        ],
    ]
    return Screen(text, [result_keys(scene, match), *keys, [back_to_desk(scene)]])


def who_is_absent(scene: Scene, match: Match) -> Screen:
    return Screen(
        scene.html("no-show-who"), [player_keys(scene, match, actions.Absent), _back_to(scene, match)]
    )


def who_is_slow(scene: Scene, match: Match) -> Screen:
    keys = player_keys(scene, match, partial(actions.SlowPlay, noted_so_far=len(match.slow_play)))
    return Screen(scene.html("slow-play-who"), [keys, _back_to(scene, match)])


def move_where(scene: Scene, match: Match) -> Screen:
    free = scene.tournament.free_tables
    if not free:
        label = scene.label("button-close-table", table=match.table)
        close = scene.button(label, actions.SwitchTable(match.table or 0, False))
        return Screen(scene.html("move-no-table"), [[close], _back_to(scene, match)])
    keys = (scene.button(scene.label("table", table=table), actions.Move(match, table)) for table in free)
    return Screen(scene.html("move-where", match=match), [*in_rows(keys, 4), _back_to(scene, match)])


def table_switches(scene: Scene) -> Screen:
    count, open_tables = scene.tournament.settings.tables, scene.tournament.open_tables

    def switch(table: int) -> Button:
        opens = table not in open_tables
        label = scene.label("button-open-table" if opens else "button-close-table", table=table)
        return scene.button(label, actions.SwitchTable(table, opens))

    add = (
        [scene.button_for("button-add-table", actions.SwitchTable(count + 1, True))]
        if count < MAX_TABLES
        else []
    )
    keys = in_rows(map(switch, range(1, count + 1)), 2)
    return Screen(scene.html("tables-switch", count=len(open_tables)), [*keys, [*add, back_to_desk(scene)]])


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


def _on_table(scene: Scene, match: Match) -> Markup:
    assert match.call
    minutes = max(0, (scene.now - match.call.at) // timedelta(minutes=1))
    heading = scene.html("desk-table", table=match.table, minutes=minutes)
    if coming := ", ".join(f"#{player}" for player in match.call.on_the_way):
        heading += " · " + scene.html("desk-on-the-way", numbers=coming)
    return lines(heading, numbered_pair(scene, match))


def _menu_key(scene: Scene, match: Match) -> Button:
    return scene.button(f"{match.table} ⋯", actions.ShowMatch(match))


def _back_to(scene: Scene, match: Match) -> list[Button]:
    return [scene.button_for("button-back", actions.ShowMatch(match))]
