"""Who is here: check-in at the desk, guests and latecomers, withdrawals."""

from markupsafe import Markup

from handlers.core import invitations
from handlers.core.turn import Answers, Ask, Handler, Turn
from handlers.referees.corrections import apply_or_confirm
from handlers.referees.desk import conclude
from handlers.students import presence
from storage.snapshot import Role
from tournament.details import clean_name, find_faculty, fold
from tournament.entry import Details, Player
from tournament.lookup import find_players
from tournament.refusal import Reason, Refusal
from tournament.rules import attendance
from tournament.state import Phase
from views.actions import Action
from views.chat import roster
from views.chat.application import field_question
from views.question import YES, Question, confirm
from views.screen import Screen, lines, paragraphs


def check_in_command(turn: Turn, text: str) -> None:
    own = turn.entry
    if text:
        _with_player(turn, text, check_in, Action.CHECK_IN)
    elif own and own.is_accepted and not own.checked_in and turn.tournament.phase is Phase.CHECK_IN:
        presence.check_in(turn, turn.tournament.seeds.check_in_code)  # a referee who also plays
    else:
        show_missing(turn, 0)


def show_missing(turn: Turn, start: int) -> None:
    turn.show(roster.missing(turn.scene, start))


def check_in(turn: Turn, player: Player) -> None:
    if not turn.tournament.entry(player).is_active:
        show_card(turn, player)  # which offers to bring them back
        return
    turn.apply(attendance.check_in(turn.tournament, player, turn.now))
    if group := turn.tournament.group_of(player):
        conclude(turn, turn.scene.say("add-joined", player=player, group=group.name))
    else:
        turn.show(roster.missing(turn.scene, 0, just_checked_in=player))


def undo_check_in(turn: Turn, player: Player) -> None:
    turn.apply(attendance.undo_check_in(turn.tournament, player))
    turn.flash(turn.scene.say("check-in-undone", player=player))
    show_missing(turn, 0)


def show_roster(turn: Turn, start: int) -> None:
    turn.show(roster.roster(turn.scene, start))


def show_card(turn: Turn, player: Player, news: Markup | None = None) -> None:
    turn.show(roster.card(turn.scene, player, for_organiser=turn.role is Role.ORGANISER, news=news))


def ask_search(turn: Turn) -> None:
    turn.ask(Ask.SEARCH, Question(turn.scene.say("search-ask")), {})


def answer_search(turn: Turn, text: str, _answers: Answers) -> None:
    _with_player(turn, text, show_card, Action.PLAYER)


def withdraw_command(turn: Turn, text: str) -> None:
    if text:
        _with_player(turn, text, ask_withdraw, Action.ASK_WITHDRAW)
    elif turn.entry and turn.entry.is_active:
        presence.ask_to_leave(turn)
    else:
        ask_search(turn)


def ask_withdraw(turn: Turn, player: Player) -> None:
    turn.tournament.refuse_if_over()
    if not turn.tournament.entry(player).is_active:
        show_card(turn, player)
    else:
        turn.show(roster.confirm_withdrawal(turn.scene, player))


def withdraw(turn: Turn, player: Player) -> None:
    turn.apply(attendance.withdraw(turn.tournament, player, turn.now))
    take_back = turn.scene.key("button-reinstate", Action.REINSTATE, player, "")
    conclude(turn, Screen(turn.scene.say("entry-left", player=player), [[take_back]]))


def reinstate(turn: Turn, player: Player, confirmed: str) -> None:
    if apply_or_confirm(
        turn, attendance.reinstate(turn.tournament, player, turn.now), confirmed, Action.REINSTATE, player
    ):
        conclude(turn, turn.scene.say("reinstated", player=player))


def guest_link(turn: Turn, player: Player) -> None:
    if turn.tournament.entry(player).telegram_id is not None:
        raise Refusal(Reason.ALREADY_LINKED, player=player)
    link = invitations.issue(turn.work, turn.origin.telegram_id, guest=player)
    turn.say(turn.scene.say("guest-link", player=player, link=link, until=turn.now + invitations.VALID_FOR))


def add(turn: Turn, text: str = "") -> None:
    turn.tournament.refuse_if_over()
    if text:
        answer_add(turn, text, {})
    else:
        turn.ask(Ask.ADD, Question(turn.scene.say("add-ask-name")), {})


def answer_add(turn: Turn, text: str, answers: Answers) -> None:
    scene, faculties = turn.scene, turn.tournament.settings.faculties
    if "faculty" in answers:
        _add_guest(turn, Details(**answers), is_confirmed=text == YES)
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
        question = field_question(scene, "faculty", paragraphs(hint, scene.say("add-ask-faculty", name=name)))
        turn.ask(Ask.ADD, question, {"name": name})
    else:
        _add_guest(turn, Details(name, faculty), is_confirmed=False)


def _add_guest(turn: Turn, details: Details, *, is_confirmed: bool) -> None:
    entries = turn.tournament.entries.values()
    twin = next(
        (e for e in entries if (fold(e.name), e.faculty) == (fold(details.name), details.faculty)), None
    )
    if twin and not is_confirmed:
        text = turn.scene.say("add-namesake", name=twin.name, number=twin.number)
        answers = {"name": details.name, "faculty": details.faculty}
        turn.ask(Ask.ADD, confirm(turn.scene, text, "button-add-anyway"), answers)
        return
    turn.apply(attendance.add_guest(turn.tournament, details, turn.now))
    scene, player = turn.scene, max(turn.tournament.entries)
    group = turn.tournament.group_of(player)
    text = lines(
        scene.say("add-done", name=details.name, number=player),
        scene.say("add-joined", player=player, group=group.name) if group else None,
        scene.say("card-guest"),
    )
    turn.show(Screen(text, [[scene.key("button-guest-link", Action.GUEST_LINK, player)]]))


def _with_player(turn: Turn, query: str, then: Handler, action: Action) -> None:
    """An ambiguous name gets buttons, never a guess."""
    found = find_players(turn.tournament.entries.values(), query)
    if not found:
        raise Refusal(Reason.UNKNOWN_PLAYER, query=query[:80])
    if len(found) == 1:
        then(turn, found[0].number)
    else:
        turn.show(roster.which_player(turn.scene, found, action))
