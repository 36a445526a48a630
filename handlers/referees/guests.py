"""/add: a guest without Telegram, or a latecomer."""

from markupsafe import Markup

from handlers.core.dialogues import Ask, Reply
from handlers.core.turn import Turn
from tournament.details import clean_name, find_faculty, fold
from tournament.entry import Detail, Details
from tournament.refusal import Reason, Refusal
from tournament.rules import applications, attendance
from views import actions
from views.chat.application import field_question
from views.question import BACK, Question, confirm
from views.screen import Screen, lines, paragraphs


def add(turn: Turn, text: str) -> None:
    if text:
        answer(turn, Reply(text, {}))
    else:
        ask_name(turn)


def ask_name(turn: Turn) -> None:
    attendance.check_may_add(turn.tournament)
    turn.ask(Ask.ADD, Question(turn.scene.say("add-ask-name")), {})


def answer(turn: Turn, reply: Reply) -> None:
    attendance.check_may_add(turn.tournament)
    (text, answers), scene, faculties = reply, turn.scene, turn.tournament.settings.faculties
    if text == BACK:
        ask_name(turn)
        return
    if "faculty" in answers:
        _add_guest(turn, Details(**answers))
        return
    if "name" in answers:
        name, faculty, hint = answers["name"], find_faculty(text, faculties), scene.say("hint-faculty")
    else:
        before, comma, after = text.rpartition(",")
        faculty = find_faculty(after, faculties) if comma else None
        # One word in capitals after the comma was meant as a faculty, not as a part of the name.
        is_cut = faculty or (comma and after.strip().isupper())
        name, hint = clean_name(before if is_cut else text), scene.say("hint-faculty") if is_cut else Markup()
    if name is None:
        turn.ask(Ask.ADD, Question(paragraphs(scene.say("hint-name"), scene.say("add-ask-name"))), {})
    elif faculty is None:
        text = paragraphs(hint, scene.say("add-ask-faculty", name=name))
        turn.ask(Ask.ADD, field_question(scene, Detail.FACULTY, text), {"name": name})
    else:
        _add_guest(turn, Details(name, faculty))


def _add_guest(turn: Turn, details: Details) -> None:
    entries = turn.tournament.entries.values()
    twin = next(
        (e for e in entries if (fold(e.name), e.faculty) == (fold(details.name), details.faculty)), None
    )
    if twin:
        text = turn.scene.say("add-namesake", name=twin.name, number=twin.number)
        answers = {"name": details.name, "faculty": details.faculty}
        if not turn.agrees(Ask.ADD, confirm(turn.scene, text, "button-add-anyway"), answers):
            return
    turn.apply(attendance.add_guest(turn.tournament, details, turn.now))
    scene, player = turn.scene, max(turn.tournament.entries)
    group = turn.tournament.group_of(player)
    text = lines(
        scene.say("add-done", name=details.name, number=player),
        scene.say("add-joined", player=player, group=group.name) if group else None,
        scene.say("card-guest"),
    )
    turn.show(Screen(text, [[scene.key("button-guest-link", actions.GuestLink(player))]]))


def join_trial(turn: Turn) -> None:
    if not turn.work.is_trial:
        raise Refusal(Reason.STALE_BUTTON)
    enter_in_trial(turn)
    turn.reply("trial-joined")


def enter_in_trial(turn: Turn) -> None:
    """Under their Telegram name."""
    applications.check_may_claim(turn.tournament, turn.origin.telegram_id)
    name = clean_name(turn.origin.name) or turn.scene.label("signer-unknown")
    added = attendance.add_guest(
        turn.tournament, Details(name, turn.tournament.settings.faculties[0]), turn.now
    )
    player = max(added.tournament.entries)
    turn.apply(added.then(lambda entered: applications.link(entered, player, turn.origin.telegram_id)))
