"""Changing an entry's details: by its player with /edit, or by an organiser on its card."""

from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from handlers.app.delivery import deliver
from handlers.app.notice import Audience, Notice
from handlers.chat.detail_answers import clean_field
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.player_search import show_card_of
from handlers.chat.routes import ANYONE, ORGANISER, answer_to, bare, button, command
from handlers.chat.turn import Turn
from tournament import events
from tournament.details import Detail
from tournament.entry import Entry, Player
from tournament.refusal import Refusal
from tournament.rules import applications
from tournament.state import Tournament
from views import actions
from views.actions import Action
from views.chat.details import details_lines, field_buttons, field_question, label_of
from views.chat_reason import ChatReason
from views.scene import Scene
from views.screen import Screen, lines, paragraphs


class EditMyDetail(Action, code="edit_mine"):
    detail: Detail


def show_mine(turn: Turn) -> None:
    turn.tournament.refuse_if_over()
    turn.show(edit_menu(turn.scene, turn.own_entry))


def edit_mine(turn: Turn, tap: EditMyDetail) -> None:
    applications.check_may_edit_own(turn.tournament, tap.detail)
    _ask_for_detail(turn, Ask.EDIT_MINE, turn.own_entry.number, tap.detail)


def answer_mine(turn: Turn, reply: Reply) -> None:
    field, before = Detail(reply.answers["field"]), turn.own_entry
    applications.check_may_edit_own(turn.tournament, field)
    if not _change_detail(turn, Ask.EDIT_MINE, before.number, field, reply.text):
        return
    turn.show(lines(turn.scene.html("edit-saved"), details_lines(turn.scene, turn.own_entry.details)))
    if turn.tournament.draw and turn.own_entry.details != before.details:
        deliver(turn.transaction, [(changed_by_player(before, turn.own_entry, field), turn.me.id)])


def edit_player(turn: Turn, tap: actions.EditPlayer) -> None:
    turn.tournament.refuse_if_cancelled()
    _ask_for_detail(turn, Ask.EDIT_PLAYER, tap.player, tap.detail)


def answer_edit(turn: Turn, reply: Reply) -> None:
    player, field = reply.answers["player"], Detail(reply.answers["field"])
    if _change_detail(turn, Ask.EDIT_PLAYER, player, field, reply.text):
        show_card_of(turn, player, turn.scene.html("edit-saved"))


def _ask_for_detail(turn: Turn, step: Ask, player: Player, field: Detail, hint: Markup | None = None) -> None:
    _check_may_give(turn, step, field)
    text = paragraphs(hint, turn.scene.html(f"edit-ask-{field}"))
    turn.ask(step, field_question(turn.scene, field, text), {"player": player, "field": field})


def _change_detail(turn: Turn, step: Ask, player: Player, field: Detail, text: str) -> bool:
    """Stores the typed detail. If the text will not do, it asks again and returns False."""
    _check_may_give(turn, step, field)
    value = clean_field(turn.tournament.settings, field, text)
    if value is None:
        _ask_for_detail(turn, step, player, field, turn.scene.html(f"hint-{field}"))
        return False
    details = replace(turn.tournament.entry(player).details, **{field: value})
    turn.apply(applications.edit(turn.tournament, player, details))
    return True


def _check_may_give(turn: Turn, step: Ask, field: Detail) -> None:
    settings = turn.tournament.settings
    if field not in (settings.used_details if step is Ask.EDIT_PLAYER else settings.asked_details):
        raise Refusal(ChatReason.STALE_BUTTON)


def tell_details_changed(event: events.DetailsChanged, tournament: Tournament) -> Iterator[Notice]:
    details = tournament.entries[event.player].details
    yield Notice(
        [event.player],
        lambda scene: lines(scene.html("entry-changed"), details_lines(scene, details)),
        skips_actor=True,
    )


def changed_by_player(before: Entry, after: Entry, field: Detail) -> Notice:
    """Tells the staff the old and the new value. No event can: the log holds no names or student IDs."""
    old, new = (getattr(entry, field) or "–" for entry in (before, after))

    def render(scene: Scene) -> Markup:
        return scene.html(
            "entry-changed-own",
            who=scene.numbered(after.number),
            what=label_of(scene, field),
            old=scene.as_text(old),
            new=scene.as_text(new),
        )

    return Notice([Audience.ORGANISERS, Audience.REFEREES], render, skips_actor=True)


def edit_menu(scene: Scene, entry: Entry) -> Screen:
    text = paragraphs(details_lines(scene, entry.details), scene.html("edit-which"))
    return Screen(text, [field_buttons(scene, EditMyDetail)])


ROUTES = [
    button(actions.EditPlayer, ORGANISER, edit_player),
    answer_to(Ask.EDIT_PLAYER, ORGANISER, answer_edit),
    command("edit", ANYONE, bare(show_mine)),
    button(actions.ShowMyDetails, ANYONE, bare(show_mine)),
    button(EditMyDetail, ANYONE, edit_mine),
    answer_to(Ask.EDIT_MINE, ANYONE, answer_mine),
]
NOTICES = {events.DetailsChanged: tell_details_changed}
