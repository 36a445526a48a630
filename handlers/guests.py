"""/add: a guest without Telegram, or a latecomer."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import islice

from markupsafe import Markup

from handlers import filling_in
from handlers.app import invitations
from handlers.chat.detail_answers import clean_field
from handlers.chat.dialogues import Answers, Ask, Reply
from handlers.chat.menus import UNFINISHED, InMenu
from handlers.chat.routes import ORGANISER, REFEREE, answer_to, bare, button, command
from handlers.chat.turn import Turn
from parsing.typed_players import read_player
from tournament.club.recognising import as_remembered
from tournament.club.regulars import mistakable_for
from tournament.details import CATEGORY, FACULTY, Detail, Details
from tournament.entry import Player
from tournament.identity import entries_of
from tournament.refusal import Reason, Refusal
from tournament.rules import applications, attendance
from tournament.text import tidy
from views import actions
from views.chat import gaps
from views.chat.details import field_question
from views.chat.own_draw import has_joined
from views.chat.regulars import regulars_key
from views.question import BACK, Question, confirm
from views.refusals import refusal_words
from views.scene import Scene, shorten
from views.screen import Screen, lines, paragraphs

_LOOKALIKES_SHOWN = 5


def add(turn: Turn, text: str) -> None:
    if text:
        answer(turn, Reply(text, {}))
    else:
        ask_name(turn)


def ask_name(turn: Turn) -> None:
    attendance.check_may_add(turn.tournament)
    turn.ask(Ask.ADD, Question(turn.scene.html("add-ask-name")), {})


def answer(turn: Turn, reply: Reply) -> None:
    attendance.check_may_add(turn.tournament)
    text, answers = reply.text, _as_stored_today(reply.answers)
    typed_lines = [line for line in text.splitlines() if line.strip()]
    if text == BACK:
        ask_name(turn)
    elif "asked" in answers:
        _answer_choice(turn, Details(**answers["so_far"]), Detail(answers["asked"]), text)
    elif answers:  # the question was whether to add a namesake
        _add_one(turn, Details(**answers))
    elif len(typed_lines) > 1:
        _add_many(turn, typed_lines)
    elif typed := _read(turn, text):
        details, unused = typed
        if unused:
            turn.send(unused)
        _add_or_ask(turn, details, gaps.CHOSEN)
    else:
        scene = turn.scene
        turn.ask(Ask.ADD, Question(paragraphs(scene.html("hint-name"), scene.html("add-ask-name"))), {})


def _read(turn: Turn, text: str) -> tuple[Details, Markup | None] | None:
    """Gives the player in a line, with a warning if any of the line is not kept."""
    scene, typed = turn.scene, read_player(text, turn.tournament.settings)
    if typed is None:
        return None
    details = as_remembered(scene.club, turn.tournament, typed.details)
    unused = shorten(tidy(typed.unused), 80)
    warning = scene.html("add-unused", name=details.name, text=scene.as_text(unused)) if unused else None
    return details, warning


def _as_stored_today(answers: Answers) -> Answers:
    """Converts an open question of an older release, which stored faculties and categories otherwise."""
    if "without_category" in answers:
        return {"asked": CATEGORY, "so_far": answers["without_category"]}
    return {"asked": FACULTY, "so_far": answers} if "name" in answers and FACULTY not in answers else answers


def _add_or_ask(turn: Turn, details: Details, unasked: Sequence[Detail], hint: Markup | None = None) -> None:
    """Asks for the first of the `unasked` details that is still open, or else adds the player."""
    scene, settings = turn.scene, turn.tournament.settings
    field = next((d for d in unasked if settings.choices_for(d) and not getattr(details, d)), None)
    if field is None:
        _add_one(turn, details)
        return
    text = paragraphs(hint, scene.html(f"add-ask-{field}", name=details.name))
    turn.ask(Ask.ADD, field_question(scene, field, text), {"asked": field, "so_far": asdict(details)})


def _answer_choice(turn: Turn, details: Details, field: Detail, text: str) -> None:
    position = gaps.CHOSEN.index(field)
    value = clean_field(turn.tournament.settings, field, text)
    if value is None:
        _add_or_ask(turn, details, gaps.CHOSEN[position:], turn.scene.html(f"hint-{field}"))
    else:
        _add_or_ask(turn, replace(details, **{field: value}), gaps.CHOSEN[position + 1 :])


def _add_one(turn: Turn, details: Details) -> None:
    for twin in entries_of(details, turn.tournament.entries.values())[:1]:
        if details.student_id and not twin.student_id and twin.is_active:
            turn.apply(applications.edit(turn.tournament, twin.number, twin.details.filled_from(details)))
            turn.reply("add-id-filled-in", player=twin.number, number=twin.number)
            return
        applications.check_details(turn.tournament, details, turn.tournament.next_number)
        key = "add-namesake" if twin.is_active else "add-namesake-left"
        text = turn.scene.html(key, name=twin.name, number=twin.number)
        if not turn.agrees(Ask.ADD, confirm(turn.scene, text, "button-add-anyway"), asdict(details)):
            return
    player = turn.tournament.next_number
    turn.apply(attendance.add_guest(turn.tournament, details, turn.now))
    scene, is_guest = turn.scene, turn.tournament.entries[player].telegram_id is None  # a regular may not be
    text = lines(_added_words(scene, [player]), scene.html("card-guest") if is_guest else None)
    link = [scene.button_for("button-guest-link", actions.GuestLink(player))] if is_guest else []
    turn.show(Screen(text, [link, regulars_key(scene)]))


def _add_many(turn: Turn, typed_lines: list[str]) -> None:
    """Adds each line by itself. The answer counts those who were added, and names the rest."""
    first = turn.tournament.next_number
    remarks = [_add_line(turn, line) for line in typed_lines]
    scene, added = turn.scene, [Player(number) for number in range(first, turn.tournament.next_number)]
    turn.show(lines(_added_words(scene, added) if added else None, *remarks))
    filling_in.ask_if_any(turn, first)


def _add_line(turn: Turn, line: str) -> Markup | None:
    """Adds the player in a line, and says what of it is left out."""
    typed = _read(turn, line)
    if typed is None:
        return turn.scene.html("add-left-out", name=shorten(tidy(line), 80), why=turn.scene.html("hint-name"))
    details, unused = typed
    if twins := entries_of(details, turn.tournament.entries.values()):
        key = "add-entered-before" if twins[0].is_active else "add-left-before"
        return turn.scene.html(key, name=details.name, number=twins[0].number)
    try:
        turn.apply(attendance.add_guest(turn.tournament, details, turn.now))
    except Refusal as refusal:
        return turn.scene.html("add-left-out", name=details.name, why=refusal_words(turn.scene, refusal))
    return unused


def _added_words(scene: Scene, added: Sequence[Player]) -> Markup:
    """Says who was added and, after the draw, where each latecomer plays."""
    first, last = added[0], added[-1]
    return lines(
        scene.html("add-done", name=scene.tournament.entries[first].name, number=first)
        if first == last
        else scene.html("add-done-many", count=len(added), first=first, last=last),
        *(has_joined(scene, player) for player in added if scene.tournament.draw),
        *islice(_lookalike_warnings(scene, added), _LOOKALIKES_SHOWN),
    )


def _lookalike_warnings(scene: Scene, added: Sequence[Player]) -> Iterator[Markup]:
    """Warns where a slip of a letter, or a name that two regulars have, would split someone's season."""
    for player in added:
        for regular in mistakable_for(scene.club, scene.tournament, player):
            yield scene.html(
                "add-like-a-regular", name=scene.tournament.entries[player].name, regular=regular.id
            )


def guest_link(turn: Turn, tap: actions.GuestLink) -> None:
    if turn.tournament.entry(tap.player).telegram_id is not None:
        raise Refusal(Reason.ALREADY_LINKED, player=tap.player)
    link = invitations.issue(turn.transaction, turn.origin.telegram_id, guest=tap.player)
    turn.send(
        turn.scene.html("guest-link", player=tap.player, link=link, until=turn.now + invitations.VALID_FOR)
    )


ROUTES = [
    button(actions.GuestLink, REFEREE, guest_link),
    command("add", REFEREE, add, menu=InMenu(UNFINISHED, up_to=ORGANISER)),
    button(actions.AddPlayer, REFEREE, bare(ask_name)),
    answer_to(Ask.ADD, REFEREE, answer),
]
