"""Asks, one player at a time, for the faculties that a list of names left open."""

from dataclasses import replace

from markupsafe import Markup

from handlers.core.dialogues import Ask, Reply
from handlers.core.turn import Turn
from parsing.faculties import faculty_meant
from tournament.entry import Detail, Player
from tournament.rules import applications
from views.chat.application import field_question
from views.question import NONE, Option
from views.screen import paragraphs


def ask_first(turn: Turn) -> None:
    _ask_from(turn, Player(1))


def answer(turn: Turn, reply: Reply) -> None:
    entry = turn.tournament.entry(reply.answers["player"])
    faculty = faculty_meant(reply.text, turn.tournament.settings)
    if not faculty and reply.text != NONE:
        _ask_from(turn, entry.number, turn.scene.say("hint-faculty"))
        return
    if faculty and not entry.faculty:  # else someone has been quicker
        turn.apply(applications.edit(turn.tournament, entry.number, replace(entry.details, faculty=faculty)))
    _ask_from(turn, Player(entry.number + 1))


def _ask_from(turn: Turn, first: Player, hint: Markup | None = None) -> None:
    turn.tournament.refuse_if_cancelled()
    scene, lacking = turn.scene, turn.tournament.without_faculty
    entry = next((entry for entry in lacking if entry.number >= first), None)
    if entry is None:
        turn.show(
            scene.say("faculties-lacking", count=len(lacking))
            if lacking
            else scene.say("faculties-all-given")
        )
        return
    text = paragraphs(hint, scene.say("add-ask-faculty", name=entry.name))
    question = field_question(scene, Detail.FACULTY, text)
    skip = [Option(scene.label("button-skip"), NONE)]
    turn.ask(Ask.GIVE_FACULTY, replace(question, options=[*question.options, skip]), {"player": entry.number})
