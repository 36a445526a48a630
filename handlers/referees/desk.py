"""The desk, and what a referee does to a running match or to the hall."""

from markupsafe import Markup

from handlers.chat.routes import REFEREE, bare, button, command
from handlers.chat.turn import Turn
from tournament.match import Match
from tournament.refusal import Reason, Refusal
from tournament.rules import calls, reports, tables
from tournament.text import fold
from views import actions
from views.chat import desk
from views.chat_reason import ChatReason
from views.language import typed_words
from views.outcomes import result_words
from views.screen import Screen, lines


def open_desk(turn: Turn) -> None:
    turn.open_desk()


def show_match(turn: Turn, tap: actions.ShowMatch) -> None:
    _show_match(turn, tap.match)


def _show_match(turn: Turn, match: Match, news: Markup | None = None) -> None:
    current = turn.tournament.find_match(match.id)
    if current is None or not current.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=match)
    turn.show(desk.match_menu(turn.scene, current, news))


def call_again(turn: Turn, tap: actions.CallAgain) -> None:
    turn.apply(calls.call_again(turn.tournament, tap.match, turn.now))
    turn.conclude(turn.scene.html("done-called-again", match=tap.match))


def put_back(turn: Turn, tap: actions.PutBack) -> None:
    turn.apply(calls.put_back(turn.tournament, tap.match, turn.now))
    turn.conclude(turn.scene.html("done-put-back", match=tap.match))


def call_now(turn: Turn, tap: actions.CallNow) -> None:
    turn.apply(calls.bring_forward(turn.tournament, tap.match))
    scene, match = turn.scene, turn.tournament.find_match(tap.match.id)
    if match and match.call:
        turn.conclude(scene.html("done-called-now", match=match, table=match.table))
    else:
        paused = "yes" if turn.tournament.is_paused else "no"
        turn.conclude(scene.html("done-goes-first", match=tap.match, paused=paused))


def show_results(turn: Turn, tap: actions.ShowResults) -> None:
    turn.show(desk.results_page(turn.scene, tap.start))


def uphold(turn: Turn, tap: actions.Uphold) -> None:
    turn.apply(reports.uphold(turn.tournament, tap.match, tap.outcome))
    turn.conclude(turn.scene.html("report-upheld", result=result_words(turn.scene, tap.match)))


def ask_where(turn: Turn, tap: actions.MoveWhere) -> None:
    if not tap.match.is_running:
        raise Refusal(Reason.NOT_RUNNING, match=tap.match)
    turn.show(desk.move_where(turn.scene, tap.match))


def move(turn: Turn, tap: actions.Move) -> None:
    turn.apply(calls.move(turn.tournament, tap.match, tap.table))
    turn.conclude(turn.scene.html("done-moved", match=tap.match, table=tap.table))


def replay(turn: Turn, tap: actions.Replay) -> None:
    if tap.replays_so_far != tap.match.replays:  # a second tap would swap the first stroke back
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.apply(calls.replay(turn.tournament, tap.match, turn.now))
    _show_match(turn, tap.match, turn.scene.html("done-replay"))


def ask_who_is_slow(turn: Turn, tap: actions.WhoIsSlow) -> None:
    turn.show(desk.who_is_slow(turn.scene, tap.match))


def slow_play(turn: Turn, tap: actions.SlowPlay) -> None:
    if tap.noted_so_far != len(tap.match.slow_play):  # a second tap would turn a warning into a penalty
        raise Refusal(ChatReason.STALE_BUTTON)
    turn.apply(calls.note_slow_play(turn.tournament, tap.match, tap.player))
    _show_match(
        turn,
        tap.match,
        turn.scene.html("done-slow-play", player=tap.player, earlier=tap.match.slow_play.count(tap.player)),
    )


def ask_who_is_absent(turn: Turn, tap: actions.WhoIsAbsent) -> None:
    turn.show(desk.who_is_absent(turn.scene, tap.match))


def show_tables(turn: Turn) -> None:
    turn.show(desk.table_switches(turn.scene))


def table_command(turn: Turn, text: str) -> None:
    opening, closing = typed_words("typed-open"), typed_words("typed-close")
    match fold(text).split():
        case []:
            show_tables(turn)
        case [number, switch] if number.isdecimal() and len(number) < 10 and switch in opening | closing:
            switch_table(turn, actions.SwitchTable(int(number), switch in opening))
        case _:
            turn.reply("usage-table")


def switch_table(turn: Turn, tap: actions.SwitchTable) -> None:
    displaced = turn.tournament.running.get(tap.table)
    turn.apply((tables.open_table if tap.opens else tables.close_table)(turn.tournament, tap.table))
    scene, now_at = turn.scene, turn.tournament.find_match(displaced.id) if displaced else None
    text = lines(
        scene.html("done-table-opened" if tap.opens else "done-table-closed", table=tap.table),
        scene.html("done-moved" if now_at.call else "done-queued", match=now_at, table=now_at.table or 0)
        if now_at
        else None,
    )
    turn.conclude(text)


def pause(turn: Turn) -> None:
    turn.apply(tables.pause(turn.tournament, turn.now))
    scene = turn.scene
    turn.conclude(
        Screen(scene.html("tables-paused"), [[scene.button_for("button-resume", actions.Resume())]])
    )


ROUTES = [
    command("desk", REFEREE, bare(open_desk)),
    command("table", REFEREE, table_command, in_groups=True),
    command("pause", REFEREE, bare(pause), in_groups=True),
    button(actions.OpenDesk, REFEREE, bare(open_desk)),
    button(actions.ShowMatch, REFEREE, show_match),
    button(actions.WhoIsAbsent, REFEREE, ask_who_is_absent),
    button(actions.CallAgain, REFEREE, call_again),
    button(actions.PutBack, REFEREE, put_back),
    button(actions.CallNow, REFEREE, call_now),
    button(actions.ShowResults, REFEREE, show_results),
    button(actions.Uphold, REFEREE, uphold),
    button(actions.MoveWhere, REFEREE, ask_where),
    button(actions.Move, REFEREE, move),
    button(actions.Replay, REFEREE, replay),
    button(actions.WhoIsSlow, REFEREE, ask_who_is_slow),
    button(actions.SlowPlay, REFEREE, slow_play),
    button(actions.ShowTables, REFEREE, bare(show_tables)),
    button(actions.SwitchTable, REFEREE, switch_table, in_groups=True),
    button(actions.Pause, REFEREE, bare(pause)),
]
