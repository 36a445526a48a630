"""Every command, button and dialogue, with the least role that may use it.

Access is checked from these tables alone, at each use. The menus, /help and the access test read them too.
"""

from dataclasses import dataclass

from handlers.core.turn import Ask, Handler, Turn
from handlers.organisers import (
    announcements,
    draw,
    entries,
    exports,
    new_tournament,
    settings,
    sheet_import,
    staff,
)
from handlers.referees import corrections, desk, log, players, results, typed_results
from handlers.students import application, information, presence, privacy, start
from storage.snapshot import Role
from views.actions import Action
from views.chat.about import help_text

ANYONE, REFEREE, ORGANISER = Role


@dataclass(frozen=True, slots=True)
class Route:
    role: Role
    handler: Handler
    in_groups: bool = False  # else only in private, where nothing personal can be overheard


def show_help(turn: Turn) -> None:
    roles = [role for role in reversed(Role) if role <= turn.role and (turn.is_private or role is ANYONE)]
    turn.show(help_text(turn.scene, [(f"help-{role.name.lower()}", commands_of(role)) for role in roles]))


def cancel(turn: Turn) -> None:
    if turn.is_at_desk:
        desk.open_desk(turn)
    else:
        start.cancel(turn)


# In the order of the menu. Where a name stands twice, a person gets the highest route that they may use.
COMMANDS: tuple[tuple[str, Route], ...] = (
    ("me", Route(ANYONE, information.show_me)),
    ("apply", Route(ANYONE, application.begin)),
    ("checkin", Route(ANYONE, presence.check_in)),
    ("tables", Route(ANYONE, information.show_tables, in_groups=True)),
    ("standings", Route(ANYONE, information.show_standings, in_groups=True)),
    ("bracket", Route(ANYONE, information.show_bracket, in_groups=True)),
    ("faculties", Route(ANYONE, information.show_faculties, in_groups=True)),
    ("players", Route(ANYONE, information.show_players, in_groups=True)),
    ("rules", Route(ANYONE, information.show_rules, in_groups=True)),
    ("info", Route(ANYONE, information.show_info, in_groups=True)),
    ("edit", Route(ANYONE, application.edit)),
    ("withdraw", Route(ANYONE, presence.ask_to_leave)),
    ("language", Route(ANYONE, information.choose_language)),
    ("privacy", Route(ANYONE, privacy.show_privacy, in_groups=True)),
    ("forgetme", Route(ANYONE, privacy.ask_to_forget)),
    ("cancel", Route(ANYONE, cancel)),
    ("start", Route(ANYONE, start.start)),
    ("help", Route(ANYONE, show_help, in_groups=True)),
    ("desk", Route(REFEREE, desk.open_desk)),
    ("result", Route(REFEREE, typed_results.result, in_groups=True)),
    ("noshow", Route(REFEREE, typed_results.no_show, in_groups=True)),
    ("undo", Route(REFEREE, corrections.undo_last, in_groups=True)),
    ("correct", Route(REFEREE, typed_results.correct, in_groups=True)),
    ("checkin", Route(REFEREE, players.check_in_command)),
    ("add", Route(REFEREE, players.add)),
    ("withdraw", Route(REFEREE, players.withdraw_command)),
    ("table", Route(REFEREE, desk.table_command, in_groups=True)),
    ("pause", Route(REFEREE, desk.pause, in_groups=True)),
    ("resume", Route(REFEREE, desk.resume, in_groups=True)),
    ("log", Route(REFEREE, log.show_log)),
    ("settings", Route(ORGANISER, settings.show_settings)),
    ("draw", Route(ORGANISER, draw.show_draw)),
    ("announce", Route(ORGANISER, announcements.announce)),
    ("staff", Route(ORGANISER, staff.show_staff)),
    ("export", Route(ORGANISER, exports.export)),
    ("diplomas", Route(ORGANISER, exports.diplomas)),
    ("here", Route(ORGANISER, staff.here, in_groups=True)),
    ("new", Route(ORGANISER, new_tournament.begin)),
)

# A button's arguments are read by the annotations of its handler. ANSWER leads to DIALOGUES.
BUTTONS: dict[Action, Route] = {
    Action.CANCEL: Route(ANYONE, cancel),
    Action.LANGUAGE: Route(ANYONE, information.choose_language),
    Action.RULES: Route(ANYONE, information.show_rules, in_groups=True),
    Action.FORGET_ME: Route(ANYONE, privacy.forget),
    Action.APPLY: Route(ANYONE, application.begin),
    Action.CLAIM: Route(ANYONE, application.begin_claim),
    Action.EDIT: Route(ANYONE, application.edit),
    Action.EDIT_MINE: Route(ANYONE, application.edit_field),
    Action.ASK_TO_LEAVE: Route(ANYONE, presence.ask_to_leave),
    Action.LEAVE: Route(ANYONE, presence.leave),
    Action.ON_MY_WAY: Route(ANYONE, presence.on_my_way),
    Action.STEP_OUT: Route(ANYONE, presence.step_out),
    Action.NEVER_MIND: Route(REFEREE, cancel, in_groups=True),
    Action.WHO_WON: Route(REFEREE, results.ask_who_won, in_groups=True),
    Action.WON: Route(REFEREE, results.won, in_groups=True),
    Action.ABSENT: Route(REFEREE, results.absent, in_groups=True),
    Action.ENTER: Route(REFEREE, results.enter, in_groups=True),
    Action.PAIR: Route(REFEREE, typed_results.for_pair, in_groups=True),
    Action.AMEND: Route(REFEREE, corrections.amend, in_groups=True),
    Action.AMEND_WINNER: Route(REFEREE, corrections.amend_winner, in_groups=True),
    Action.CORRECT: Route(REFEREE, corrections.correct, in_groups=True),
    Action.NOT_PLAYED: Route(REFEREE, corrections.not_played, in_groups=True),
    Action.UNDO: Route(REFEREE, corrections.undo, in_groups=True),
    Action.DESK: Route(REFEREE, desk.open_desk),
    Action.MATCH: Route(REFEREE, desk.show_match),
    Action.WHO_IS_ABSENT: Route(REFEREE, desk.ask_who_is_absent),
    Action.CALL_AGAIN: Route(REFEREE, desk.call_again),
    Action.PUT_BACK: Route(REFEREE, desk.put_back),
    Action.MOVE_WHERE: Route(REFEREE, desk.ask_where),
    Action.MOVE: Route(REFEREE, desk.move),
    Action.REPLAY: Route(REFEREE, desk.replay),
    Action.WHO_IS_SLOW: Route(REFEREE, desk.ask_who_is_slow),
    Action.SLOW_PLAY: Route(REFEREE, desk.slow_play),
    Action.TABLES: Route(REFEREE, desk.show_tables),
    Action.TABLE: Route(REFEREE, desk.switch_table, in_groups=True),
    Action.PAUSE: Route(REFEREE, desk.pause),
    Action.RESUME: Route(REFEREE, desk.resume, in_groups=True),
    Action.LOG: Route(REFEREE, log.show_log),
    Action.MISSING: Route(REFEREE, players.show_missing),
    Action.CHECK_IN: Route(REFEREE, players.check_in),
    Action.UNDO_CHECK_IN: Route(REFEREE, players.undo_check_in),
    Action.ADD: Route(REFEREE, players.add),
    Action.ROSTER: Route(REFEREE, players.show_roster),
    Action.SEARCH: Route(REFEREE, players.ask_search),
    Action.PLAYER: Route(REFEREE, players.show_card),
    Action.ASK_WITHDRAW: Route(REFEREE, players.ask_withdraw),
    Action.WITHDRAW: Route(REFEREE, players.withdraw, in_groups=True),
    Action.REINSTATE: Route(REFEREE, players.reinstate, in_groups=True),
    Action.GUEST_LINK: Route(REFEREE, players.guest_link),
    Action.EDIT_PLAYER: Route(ORGANISER, entries.edit_player),
    Action.REJECT: Route(ORGANISER, entries.ask_reason),
    Action.LINK: Route(ORGANISER, entries.link),
    Action.UNLINK: Route(ORGANISER, entries.unlink),
    Action.SETTINGS: Route(ORGANISER, settings.show_settings),
    Action.SETTING: Route(ORGANISER, settings.ask_value),
    Action.ASK_CALL_OFF: Route(ORGANISER, settings.ask_call_off),
    Action.CALL_OFF: Route(ORGANISER, settings.call_off),
    Action.STAFF: Route(ORGANISER, staff.show_staff),
    Action.INVITE: Route(ORGANISER, staff.invite),
    Action.ASK_DISMISS: Route(ORGANISER, staff.ask_dismiss),
    Action.DISMISS: Route(ORGANISER, staff.dismiss),
    Action.FORMAT: Route(ORGANISER, draw.pick_format),
    Action.MORE_TIME: Route(ORGANISER, draw.more_time),
    Action.DRAW_NOW: Route(ORGANISER, draw.draw_now),
    Action.ASK_REDRAW: Route(ORGANISER, draw.ask_reason),
    Action.START_NOW: Route(ORGANISER, draw.start_now),
    Action.DOCUMENT: Route(ORGANISER, exports.send_document),
}

DIALOGUES: dict[Ask, Route] = {
    Ask.APPLICATION: Route(ANYONE, application.answer),
    Ask.EDIT_MINE: Route(ANYONE, application.answer_edit),
    Ask.ADD: Route(REFEREE, players.answer_add),
    Ask.SEARCH: Route(REFEREE, players.answer_search),
    Ask.EDIT_PLAYER: Route(ORGANISER, entries.answer_edit),
    Ask.REJECT: Route(ORGANISER, entries.answer_reason),
    Ask.NEW: Route(ORGANISER, new_tournament.answer),
    Ask.SETTING: Route(ORGANISER, settings.answer),
    Ask.REDRAW: Route(ORGANISER, draw.answer_redraw),
    Ask.ANNOUNCE: Route(ORGANISER, announcements.answer),
    Ask.IMPORT: Route(ORGANISER, sheet_import.answer_import),
}

SHEET = Route(ORGANISER, sheet_import.receive_sheet)


def commands_of(role: Role) -> list[tuple[str, str]]:
    """The commands that this very role adds, each with the key of its description."""
    prefix = "command" if role is ANYONE else "staff-command"
    return [(name, f"{prefix}-{name}") for name, route in COMMANDS if route.role is role]


def menu_of(role: Role) -> dict[str, str]:
    """The role's own commands first."""
    menu: dict[str, str] = {}
    for level in reversed(Role):
        for name, key in commands_of(level) if level <= role else ():
            menu.setdefault(name, key)
    return menu
