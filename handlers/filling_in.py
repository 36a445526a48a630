"""Asks, one player at a time, for the faculties or the categories that a list of names left open."""

from dataclasses import replace

from markupsafe import Markup

from handlers.chat.detail_answers import clean_field
from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import REFEREE, answer_to, button
from handlers.chat.turn import Turn
from tournament.details import CATEGORY, FACULTY, Detail
from tournament.entry import Player
from tournament.refusal import Refusal
from tournament.rules import applications
from views import actions
from views.actions import Action
from views.chat import gaps
from views.chat.details import field_question
from views.chat_reason import ChatReason
from views.question import NONE, Option
from views.screen import Screen, lines, paragraphs


class GiveFaculties(Action, code="give_faculties"):
    """Stands for `FillIn` under the messages that older releases left in chats."""


class GiveCategories(Action, code="give_categories"):
    """Stands for `FillIn` under the messages that older releases left in chats."""


def ask(turn: Turn, tap: actions.FillIn) -> None:
    _ask_from(turn, tap.detail, Player(1))


def ask_if_any(turn: Turn, first_new: Player) -> None:
    """Asks for what a list left open. What may be skipped is asked only of the new entries."""
    for detail in gaps.CHOSEN:
        first = first_new if detail.handling.may_be_skipped else Player(1)
        if any(entry.number >= first for entry in turn.tournament.lacking(detail)):
            _ask_from(turn, detail, first)
            return


def answer(turn: Turn, reply: Reply) -> None:
    entry = turn.tournament.entry(reply.answers["player"])
    field = Detail(reply.answers.get("field", FACULTY))  # format 1 asked for nothing else
    value = clean_field(turn.tournament.settings, field, reply.text)
    if not value and reply.text != NONE:
        _ask_from(turn, field, entry.number, turn.scene.html(f"hint-{field}"))
        return
    if value and not getattr(entry, field):  # else someone has been quicker
        turn.apply(applications.edit(turn.tournament, entry.number, replace(entry.details, **{field: value})))
    _ask_from(turn, field, Player(entry.number + 1))


def _ask_from(turn: Turn, field: Detail, first: Player, hint: Markup | None = None) -> None:
    turn.tournament.refuse_if_cancelled()
    if not turn.tournament.settings.choices_for(field):
        raise Refusal(ChatReason.STALE_BUTTON)
    scene, lacking = turn.scene, turn.tournament.lacking(field)
    entry = next((entry for entry in lacking if entry.number >= first), None)
    if entry is None:
        done = scene.html(f"all-given-{field}")
        others = gaps.keys(scene, (other for other in gaps.CHOSEN if other != field))
        turn.show(Screen(lines(None if lacking else done, gaps.warning(scene)), others))
        return
    text = scene.html(f"add-ask-{field}", name=entry.name)
    question = field_question(scene, field, paragraphs(hint, text))
    if not field.handling.may_be_skipped:  # else the question has such a button of its own
        question = replace(question, options=[*question.options, [Option(scene.label("button-skip"), NONE)]])
    turn.ask(Ask.GIVE_FACULTY, question, {"player": entry.number, "field": field})


ROUTES = [
    button(actions.FillIn, REFEREE, ask),
    button(GiveFaculties, REFEREE, lambda turn, _: ask(turn, actions.FillIn(FACULTY))),
    button(GiveCategories, REFEREE, lambda turn, _: ask(turn, actions.FillIn(CATEGORY))),
    answer_to(Ask.GIVE_FACULTY, REFEREE, answer),
]
