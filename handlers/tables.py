"""/table: opening, closing and adding tables."""

from handlers.chat.routes import REFEREE, bare, button, command
from handlers.chat.turn import Turn
from tournament.rules import tables
from tournament.settings import MAX_TABLES
from tournament.text import fold
from views import actions
from views.boards.desk import back_to_desk
from views.language import typed_words
from views.scene import Scene
from views.screen import Button, Screen, in_rows, lines


def show_tables(turn: Turn) -> None:
    turn.show(table_switches(turn.scene))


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


ROUTES = [
    command("table", REFEREE, table_command, in_groups=True),
    button(actions.ShowTables, REFEREE, bare(show_tables)),
    button(actions.SwitchTable, REFEREE, switch_table, in_groups=True),
]
