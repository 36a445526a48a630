"""A regular's card, from which the staff rename, merge, remove or erase them."""

from dataclasses import replace

from markupsafe import Markup

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import ORGANISER, REFEREE, answer_to, button
from handlers.chat.turn import Turn
from handlers.privacy import erase_regular
from handlers.regulars import screens
from handlers.regulars.buttons import (
    EraseRegular,
    KeepOnList,
    MergeRegulars,
    MergeRegularWith,
    RenameRegular,
    ShowRegular,
)
from tournament.club import events, regulars
from tournament.club.regular import RegularId
from tournament.club.state import Club
from tournament.details import clean_name
from tournament.rules import applications
from views.chat.regulars import known_regular
from views.question import Question
from views.screen import paragraphs


def show_regular(turn: Turn, tap: ShowRegular) -> None:
    _show_card(turn, known_regular(turn.scene.club, tap.who).id)


def ask_name(turn: Turn, tap: RenameRegular, hint: Markup | None = None) -> None:
    regular = known_regular(turn.scene.club, tap.who)
    text = paragraphs(hint, turn.scene.html("regular-ask-name", regular=regular.id))
    turn.ask(Ask.RENAME_REGULAR, Question(text), {"who": tap.who})


def rename(turn: Turn, reply: Reply) -> None:
    club, name = turn.scene.club, clean_name(reply.text)
    regular = known_regular(club, reply.answers["who"])
    if name is None:
        ask_name(turn, RenameRegular(reply.answers["who"]), turn.scene.html("hint-name"))
        return
    _change(turn, club.with_regulars(regular.renamed(name)), events.RegularRenamed(regular.id))
    _show_card(turn, _carry_name_to_entry(turn, regular.id), turn.scene.html("edit-saved"))


def show_candidates(turn: Turn, tap: MergeRegularWith) -> None:
    turn.show(screens.merge_candidates(turn.scene, known_regular(turn.scene.club, tap.who), tap.page))


def merge(turn: Turn, tap: MergeRegulars) -> None:
    club = turn.scene.club
    kept, given_up = known_regular(club, tap.kept), known_regular(club, tap.given_up)
    merged = regulars.merge(club, turn.tournament, kept, given_up)
    if turn.confirms(screens.confirm_merging(turn.scene, kept, given_up)):
        _change(turn, merged, events.RegularsMerged(kept.id))
        _show_card(turn, _carry_name_to_entry(turn, kept.id), turn.scene.html("regular-merged"))


def keep_on_list(turn: Turn, tap: KeepOnList) -> None:
    club = turn.scene.club
    regular = known_regular(club, tap.who)
    if regular.is_listed != tap.is_listed:
        event = events.RegularRestored if tap.is_listed else events.RegularRemoved
        _change(turn, regulars.with_listing(club, turn.tournament, regular, tap.is_listed), event(regular.id))
    _show_card(turn, regular.id)


def erase(turn: Turn, tap: EraseRegular) -> None:
    regular = known_regular(turn.scene.club, tap.who)
    regulars.check_is_not_entered(turn.scene.club, turn.tournament, regular)
    if turn.confirms(screens.confirm_erasure(turn.scene, regular)):
        erase_regular(turn.transaction, regular, turn.me.id)
        turn.transaction.record(events.RegularErased(regular.id), actor=turn.me.id)
        turn.show(screens.erased(turn.scene))


def _carry_name_to_entry(turn: Turn, regular_id: RegularId) -> RegularId:
    """Gives the regular's current entry their name, and returns who that entry is then.

    A newcomer whose mistyped name is put right may turn out to be a known regular.
    """
    club, tournament = turn.scene.club, turn.tournament
    entry = regulars.entries_by_regular(club, tournament).get(regular_id)
    name = club.regulars[regular_id].name
    if entry is None or entry.name == name or tournament.progress.is_cancelled:
        return regular_id
    turn.apply(applications.edit(tournament, entry.number, replace(entry.details, name=name)))
    return regulars.stage_of(turn.scene.club, turn.tournament).entrants[entry.number]


def _change(turn: Turn, club: Club, event: events.RegularEvent) -> None:
    turn.transaction.update(club=club)
    turn.transaction.record(event, actor=turn.me.id)


def _show_card(turn: Turn, regular_id: RegularId, news: Markup | None = None) -> None:
    regular = turn.scene.club.regulars[regular_id]
    turn.show(screens.card(turn.scene, regular, news, may_erase=turn.role is ORGANISER))


ROUTES = [
    button(ShowRegular, REFEREE, show_regular),
    button(RenameRegular, REFEREE, ask_name),
    answer_to(Ask.RENAME_REGULAR, REFEREE, rename),
    button(MergeRegularWith, REFEREE, show_candidates),
    button(MergeRegulars, REFEREE, merge),
    button(KeepOnList, REFEREE, keep_on_list),
    button(EraseRegular, ORGANISER, erase),
]
