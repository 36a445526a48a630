"""Questions that change nothing."""

from handlers.app.jobs import SendDocument
from handlers.chat.routes import ANYONE, bare, button, command
from handlers.chat.turn import Turn
from storage.outbox import Priority
from storage.snapshot import Role
from tournament.text import fold
from views import actions
from views.chat import about, bracket, standings, tables
from views.chat.me import me
from views.documents import DocumentKind
from views.rules import rules_screen
from views.screen import Screen


def show_me(turn: Turn) -> None:
    entry = turn.entry
    turn.show(me(turn.scene, entry) if entry else about.welcome(turn.scene))


def show_info(turn: Turn) -> None:
    turn.show(about.info(turn.scene))


def show_seeds(turn: Turn) -> None:
    turn.send(about.commitments(turn.scene))


def show_players(turn: Turn) -> None:
    scene = turn.scene
    is_staff = turn.is_private and turn.role >= Role.REFEREE
    turn.show(
        Screen(
            about.players(scene),
            [[scene.button_for("button-review", actions.ShowRoster())]] if is_staff else [],
        )
    )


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


def show_rules(turn: Turn, text: str) -> None:
    if not turn.is_private:
        turn.keep_pressed_message()  # others may be reading it
    turn.show(rules_screen(turn.scene, text))


def show_topic(turn: Turn, tap: actions.ShowRules) -> None:
    show_rules(turn, tap.topic)


ROUTES = [
    command("me", ANYONE, bare(show_me)),
    command("tables", ANYONE, bare(show_tables), in_groups=True),
    command("standings", ANYONE, show_standings, in_groups=True),
    command("bracket", ANYONE, bare(show_bracket), in_groups=True),
    command("faculties", ANYONE, bare(show_faculties), in_groups=True),
    command("players", ANYONE, bare(show_players), in_groups=True),
    command("rules", ANYONE, show_rules, in_groups=True),
    command("info", ANYONE, bare(show_info), in_groups=True),
    button(actions.ShowRules, ANYONE, show_topic, in_groups=True),
    button(actions.ShowSeeds, ANYONE, bare(show_seeds), in_groups=True),
]
