"""/standings, /bracket, /tables and /faculties: the boards, on request."""

from handlers.app.jobs import SendDocument
from handlers.chat.routes import ANYONE, bare, command
from handlers.chat.turn import Turn
from storage.outbox import Priority
from tournament.text import fold
from views.boards import bracket, standings, tables
from views.documents import DocumentKind


def show_standings(turn: Turn, text: str) -> None:
    groups, words = turn.tournament.groups, fold(text).upper().split()
    if named := [group for name, group in groups.items() if name in words]:
        turn.show(standings.standings(turn.scene, named))
    elif words and len(groups) > 1:
        turn.reply("standings-no-such-group", groups=", ".join(groups))
    else:
        turn.show(standings.all_standings(turn.scene))


def show_bracket(turn: Turn) -> None:
    turn.show(bracket.bracket(turn.scene))
    chat_id, picture = (
        turn.origin.chat_id,
        SendDocument(turn.tournament.id, DocumentKind.BRACKET, topic=turn.origin.topic),
    )
    turn.transaction.queue(chat_id, picture, Priority.BOARD, key=f"{chat_id}:picture")


def show_tables(turn: Turn) -> None:
    turn.show(tables.tables(turn.scene))


def show_faculties(turn: Turn) -> None:
    turn.show(standings.faculties(turn.scene))


ROUTES = [
    command("tables", ANYONE, bare(show_tables), in_groups=True),
    command("standings", ANYONE, show_standings, in_groups=True),
    command("bracket", ANYONE, bare(show_bracket), in_groups=True),
    command("faculties", ANYONE, bare(show_faculties), in_groups=True),
]
