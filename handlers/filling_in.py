"""Asks, one player at a time, for the faculties or the categories that a list of names left open."""

from dataclasses import replace

from markupsafe import Markup

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.routes import REFEREE, answer_to, bare, button
from handlers.chat.turn import Turn
from parsing.details import clean_field
from tournament.entry import Detail, Player
from tournament.refusal import Refusal
from tournament.rules import applications
from views import actions
from views.chat import gaps
from views.chat.details import field_question
from views.chat_reason import ChatReason
from views.question import NONE, Option
from views.screen import Screen, lines, paragraphs


def ask_faculties(turn: Turn) -> None:
    _ask_from(turn, Detail.FACULTY, Player(1))


def ask_categories(turn: Turn) -> None:
    _ask_from(turn, Detail.CATEGORY, Player(1))


def ask_if_any(turn: Turn, first_new: Player) -> None:
    """After a list. Earlier entries may have no category by choice, so only the new ones are asked about."""
    if turn.tournament.lacking(Detail.FACULTY):
        ask_faculties(turn)
    elif any(entry.number >= first_new for entry in turn.tournament.lacking(Detail.CATEGORY)):
        _ask_from(turn, Detail.CATEGORY, first_new)


def answer(turn: Turn, reply: Reply) -> None:
    entry = turn.tournament.entry(reply.answers["player"])
    field = Detail(reply.answers.get("field", Detail.FACULTY))  # format 1 asked for nothing else
    value = clean_field(turn.tournament.settings, field, reply.text)
    if not value and reply.text != NONE:
        _ask_from(turn, field, entry.number, turn.scene.html(f"hint-{field}"))
        return
    if value and not getattr(entry, field):  # else someone has been quicker
        turn.apply(
            applications.edit(turn.tournament, entry.number, replace(entry.details, **{field.value: value}))
        )
    _ask_from(turn, field, Player(entry.number + 1))


def _ask_from(turn: Turn, field: Detail, first: Player, hint: Markup | None = None) -> None:
    turn.tournament.refuse_if_cancelled()
    if field not in turn.tournament.settings.asked_details:
        raise Refusal(ChatReason.STALE_BUTTON)
    scene, lacking = turn.scene, turn.tournament.lacking(field)
    entry = next((entry for entry in lacking if entry.number >= first), None)
    if entry is None:
        done = scene.html("faculties-all-given" if field is Detail.FACULTY else "categories-all-given")
        others = gaps.keys(scene, (other for other in gaps.DETAILS if other is not field))
        turn.show(Screen(lines(None if lacking else done, gaps.warning(scene)), others))
        return
    text = scene.html("add-ask-faculty" if field is Detail.FACULTY else "add-ask-category", name=entry.name)
    question = field_question(scene, field, paragraphs(hint, text))
    if field is Detail.FACULTY:  # a category's question has such a button of its own
        question = replace(question, options=[*question.options, [Option(scene.label("button-skip"), NONE)]])
    turn.ask(Ask.GIVE_FACULTY, question, {"player": entry.number, "field": field})


ROUTES = [
    button(actions.GiveFaculties, REFEREE, bare(ask_faculties)),
    button(actions.GiveCategories, REFEREE, bare(ask_categories)),
    answer_to(Ask.GIVE_FACULTY, REFEREE, answer),
]
