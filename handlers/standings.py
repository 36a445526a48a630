"""/standings, /bracket, /tables and /faculties: the boards, on request."""

from handlers.app.jobs import SendDocument
from handlers.chat.menus import DRAWN, FINISHED, PLAYING, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, bare, command
from handlers.chat.turn import Turn
from storage.outbox import Priority
from tournament.state import Tournament
from tournament.text import fold
from views.boards import bracket, standings, tables
from views.documents import DocumentKind


def show_standings(turn: Turn, text: str) -> None:
    groups, words = turn.tournament.groups, fold(text).upper().split()
    apart = [
        own for own in turn.scene.divisions if own.division_title and fold(own.division_title) == fold(text)
    ]
    if apart:
        turn.show(standings.all_standings(apart[0]))
    elif named := standings.named_standings(turn.scene, words):
        turn.show(named)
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


def _may_have_bracket(tournament: Tournament) -> bool:
    return tournament.draw is None or bool(tournament.playoffs)


def _has_faculties(tournament: Tournament) -> bool:
    return bool(tournament.settings.faculties)


ROUTES = [
    command("tables", ANYONE, bare(show_tables), in_groups=True, menu=InMenu(DRAWN | PLAYING)),
    command(
        "standings",
        ANYONE,
        show_standings,
        in_groups=True,
        menu=InMenu(DRAWN | PLAYING | FINISHED, up_to=ORGANISER),
    ),
    command(
        "bracket",
        ANYONE,
        bare(show_bracket),
        in_groups=True,
        menu=InMenu(DRAWN | PLAYING | FINISHED),
        needs=_may_have_bracket,
    ),
    command(
        "faculties",
        ANYONE,
        bare(show_faculties),
        in_groups=True,
        menu=InMenu(PLAYING | FINISHED),
        needs=_has_faculties,
    ),
]
