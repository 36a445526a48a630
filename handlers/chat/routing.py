"""Every command, button and dialogue, with the least role that may use it.

Access is checked from these tables alone, at each use. The menus, /help and the access test read them too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Generic, TypeVar

from handlers.chat.dialogues import Ask, Reply
from handlers.chat.turn import Turn
from handlers.organisers import (
    announcements,
    draw,
    ending,
    entries,
    exports,
    faculty_names,
    new_tournament,
    settings,
    sheet_import,
    staff,
    trial,
)
from handlers.referees import (
    corrections,
    desk,
    doubles,
    filling_in,
    guests,
    log,
    players,
    results,
    striking_out,
    typed_results,
)
from handlers.students import (
    application,
    details,
    following,
    information,
    language,
    presence,
    privacy,
    reports,
    start,
)
from storage.snapshot import Role
from tournament.refusal import Refusal
from tournament.state import Tournament
from views import actions
from views.chat.about import help_text
from views.chat_reason import ChatReason

ANYONE, REFEREE, ORGANISER = Role


_Input = TypeVar("_Input")
_Action = TypeVar("_Action", bound=actions.Action)


@dataclass(frozen=True, slots=True)
class Route(Generic[_Input]):
    """A handler is given the turn and one input: a command's text, a button's action, or a reply."""

    role: Role
    handler: Callable[[Turn, _Input], None]
    in_groups: bool = False  # else only in private, where nothing personal can be overheard


def bare(handler: Callable[[Turn], None]) -> Callable[[Turn, object], None]:
    """For a handler that needs no input."""

    @wraps(handler)
    def ignoring_input(turn: Turn, _input: object) -> None:
        handler(turn)

    return ignoring_input


def _on(
    kind: type[_Action], role: Role, handler: Callable[[Turn, _Action], None], *, in_groups: bool = False
) -> tuple[type[actions.Action], Route[Any]]:
    """Lets mypy check that the handler takes this kind of action."""
    return kind, Route(role, handler, in_groups)


def show_help(turn: Turn) -> None:
    roles = [role for role in reversed(Role) if role <= turn.role and (turn.is_private or role is ANYONE)]
    scene = turn.scene
    turn.show(help_text(scene, [(f"help-{r.name.lower()}", commands_of(r, scene.current)) for r in roles]))


def decline(turn: Turn) -> None:
    if turn.is_at_desk:
        desk.open_desk(turn)
    else:
        start.decline(turn)


def resume(turn: Turn) -> None:
    """After a pause, any referee may. After /finish, only an organiser."""
    if not turn.tournament.progress.ended_early:
        desk.resume(turn)
    elif turn.role is ORGANISER:
        ending.take_finish_back(turn)
    else:
        raise Refusal(ChatReason.ORGANISERS_ONLY)


# In the order of the menu. Where a name stands twice, a person gets the highest route that they may use.
COMMANDS: tuple[tuple[str, Route[str]], ...] = (
    ("me", Route(ANYONE, bare(information.show_me))),
    ("apply", Route(ANYONE, bare(application.begin))),
    ("checkin", Route(ANYONE, bare(presence.check_in))),
    ("tables", Route(ANYONE, bare(information.show_tables), in_groups=True)),
    ("standings", Route(ANYONE, information.show_standings, in_groups=True)),
    ("bracket", Route(ANYONE, bare(information.show_bracket), in_groups=True)),
    ("faculties", Route(ANYONE, bare(information.show_faculties), in_groups=True)),
    ("players", Route(ANYONE, bare(information.show_players), in_groups=True)),
    ("rules", Route(ANYONE, information.show_rules, in_groups=True)),
    ("info", Route(ANYONE, bare(information.show_info), in_groups=True)),
    ("edit", Route(ANYONE, bare(details.show_mine))),
    ("withdraw", Route(ANYONE, bare(presence.ask_to_leave))),
    ("language", Route(ANYONE, language.choose)),
    ("privacy", Route(ANYONE, bare(privacy.show_privacy), in_groups=True)),
    ("forgetme", Route(ANYONE, bare(privacy.forget))),
    ("cancel", Route(ANYONE, bare(start.cancel))),
    ("start", Route(ANYONE, start.start)),
    ("help", Route(ANYONE, bare(show_help), in_groups=True)),
    ("desk", Route(REFEREE, bare(desk.open_desk))),
    ("result", Route(REFEREE, typed_results.result, in_groups=True)),
    ("noshow", Route(REFEREE, typed_results.no_show, in_groups=True)),
    ("undo", Route(REFEREE, bare(corrections.undo_last), in_groups=True)),
    ("correct", Route(REFEREE, typed_results.correct, in_groups=True)),
    ("checkin", Route(REFEREE, players.check_in_command)),
    ("add", Route(REFEREE, guests.add)),
    ("withdraw", Route(REFEREE, players.withdraw_command)),
    ("disqualify", Route(REFEREE, striking_out.disqualify_command)),
    ("table", Route(REFEREE, desk.table_command, in_groups=True)),
    ("pause", Route(REFEREE, bare(desk.pause), in_groups=True)),
    ("resume", Route(REFEREE, bare(resume), in_groups=True)),
    ("log", Route(REFEREE, bare(log.show_latest))),
    ("settings", Route(ORGANISER, bare(settings.show_settings))),
    ("draw", Route(ORGANISER, bare(draw.show_draw))),
    ("shorten", Route(ORGANISER, bare(ending.show_cuts))),
    ("finish", Route(ORGANISER, bare(ending.finish))),
    ("announce", Route(ORGANISER, announcements.announce)),
    ("staff", Route(ORGANISER, bare(staff.show_staff))),
    ("export", Route(ORGANISER, bare(exports.export))),
    ("diplomas", Route(ORGANISER, bare(exports.diplomas))),
    ("here", Route(ORGANISER, bare(staff.here), in_groups=True)),
    ("new", Route(ORGANISER, bare(new_tournament.begin))),
)

# `Answer` is not here: it leads to DIALOGUES.
BUTTONS = dict(
    [
        _on(actions.Decline, ANYONE, bare(decline)),
        _on(actions.ChooseLanguage, ANYONE, language.pick),
        _on(actions.GoOnIn, ANYONE, language.go_on_in),
        _on(actions.ShowRules, ANYONE, information.show_topic, in_groups=True),
        _on(actions.ShowSeeds, ANYONE, bare(information.show_seeds), in_groups=True),
        _on(actions.Follow, ANYONE, following.follow),
        _on(actions.ForgetMe, ANYONE, bare(privacy.forget)),
        _on(actions.Apply, ANYONE, bare(application.begin)),
        _on(actions.ClaimEntry, ANYONE, bare(application.begin_claim)),
        _on(actions.ShowMyDetails, ANYONE, bare(details.show_mine)),
        _on(actions.EditMyDetail, ANYONE, details.edit_mine),
        _on(actions.AskToLeave, ANYONE, bare(presence.ask_to_leave)),
        _on(actions.Leave, ANYONE, bare(presence.leave)),
        _on(actions.Stay, ANYONE, bare(presence.stay)),
        _on(actions.OnMyWay, ANYONE, presence.on_my_way),
        _on(actions.StepOut, ANYONE, bare(presence.step_out)),
        _on(actions.ComeBack, ANYONE, bare(presence.come_back)),
        _on(actions.ILost, ANYONE, reports.ask_count),
        _on(actions.ReportLoss, ANYONE, reports.report_loss),
        _on(actions.Dispute, ANYONE, reports.dispute),
        _on(actions.NeverMind, REFEREE, bare(decline), in_groups=True),
        _on(actions.WhoWon, REFEREE, bare(results.ask_who_won), in_groups=True),
        _on(actions.Won, REFEREE, results.won, in_groups=True),
        _on(actions.Drew, REFEREE, results.drew, in_groups=True),
        _on(actions.Absent, REFEREE, results.absent, in_groups=True),
        _on(actions.Enter, REFEREE, results.enter, in_groups=True),
        _on(actions.Settle, REFEREE, corrections.settle, in_groups=True),
        _on(actions.Amend, REFEREE, corrections.amend, in_groups=True),
        _on(actions.AmendWinner, REFEREE, corrections.amend_winner, in_groups=True),
        _on(actions.NotPlayed, REFEREE, corrections.not_played, in_groups=True),
        _on(actions.Undo, REFEREE, corrections.undo, in_groups=True),
        _on(actions.UndoAnyway, REFEREE, corrections.undo_anyway, in_groups=True),
        _on(actions.StillPlaying, REFEREE, corrections.still_playing, in_groups=True),
        _on(actions.OpenDesk, REFEREE, bare(desk.open_desk)),
        _on(actions.ShowMatch, REFEREE, desk.show_match),
        _on(actions.WhoIsAbsent, REFEREE, desk.ask_who_is_absent),
        _on(actions.CallAgain, REFEREE, desk.call_again),
        _on(actions.PutBack, REFEREE, desk.put_back),
        _on(actions.CallNow, REFEREE, desk.call_now),
        _on(actions.ShowResults, REFEREE, desk.show_results),
        _on(actions.Uphold, REFEREE, desk.uphold),
        _on(actions.MoveWhere, REFEREE, desk.ask_where),
        _on(actions.Move, REFEREE, desk.move),
        _on(actions.Replay, REFEREE, desk.replay),
        _on(actions.WhoIsSlow, REFEREE, desk.ask_who_is_slow),
        _on(actions.SlowPlay, REFEREE, desk.slow_play),
        _on(actions.ShowTables, REFEREE, bare(desk.show_tables)),
        _on(actions.SwitchTable, REFEREE, desk.switch_table, in_groups=True),
        _on(actions.Pause, REFEREE, bare(desk.pause)),
        _on(actions.Resume, REFEREE, bare(resume), in_groups=True),
        _on(actions.ShowLog, REFEREE, log.show_log),
        _on(actions.ShowMissing, REFEREE, players.show_missing),
        _on(actions.CheckIn, REFEREE, players.check_in),
        _on(actions.JoinLate, REFEREE, players.join_late),
        _on(actions.UndoCheckIn, REFEREE, players.undo_check_in),
        _on(actions.AddPlayer, REFEREE, bare(guests.ask_name)),
        _on(actions.ShowRoster, REFEREE, players.show_roster),
        _on(actions.Search, REFEREE, bare(players.ask_search)),
        _on(actions.ShowCard, REFEREE, players.show_card),
        _on(actions.Withdraw, REFEREE, players.withdraw, in_groups=True),
        _on(actions.KeepPlayer, REFEREE, players.keep, in_groups=True),
        _on(actions.Reinstate, REFEREE, players.reinstate, in_groups=True),
        _on(actions.Disqualify, REFEREE, striking_out.disqualify),
        _on(actions.TakeDisqualificationBack, REFEREE, striking_out.take_disqualification_back),
        _on(actions.StrikeResults, REFEREE, striking_out.strike_results),
        _on(actions.RestoreResults, REFEREE, striking_out.restore_results),
        _on(actions.PairAgain, REFEREE, corrections.pair_again),
        _on(actions.GiveUp, REFEREE, results.gave_up, in_groups=True),
        _on(actions.MergeWith, REFEREE, doubles.ask_with_whom),
        _on(actions.Merge, REFEREE, doubles.merge),
        _on(actions.GiveFaculties, REFEREE, bare(filling_in.ask_faculties)),
        _on(actions.GiveCategories, REFEREE, bare(filling_in.ask_categories)),
        _on(actions.GuestLink, REFEREE, players.guest_link),
        _on(actions.EditPlayer, ORGANISER, entries.edit_player),
        _on(actions.Reject, ORGANISER, entries.ask_reason),
        _on(actions.Link, ORGANISER, entries.link),
        _on(actions.NotTheSame, ORGANISER, entries.refuse_claim),
        _on(actions.Unlink, ORGANISER, entries.unlink),
        _on(actions.ShowSettings, ORGANISER, bare(settings.show_settings)),
        _on(actions.ShowMoreSettings, ORGANISER, bare(settings.show_more)),
        _on(actions.CapPlayers, ORGANISER, bare(settings.offer_cap)),
        _on(actions.ChangeSetting, ORGANISER, settings.change),
        _on(actions.RenameFaculty, ORGANISER, bare(faculty_names.ask_which)),
        _on(actions.CallOff, ORGANISER, bare(settings.call_off)),
        _on(actions.ShowStaff, ORGANISER, bare(staff.show_staff)),
        _on(actions.Invite, ORGANISER, staff.invite),
        _on(actions.Dismiss, ORGANISER, staff.dismiss),
        _on(actions.ShowDraw, ORGANISER, bare(draw.show_draw)),
        _on(actions.PickFormat, ORGANISER, draw.pick_format),
        _on(actions.MoreTime, ORGANISER, draw.more_time),
        _on(actions.DrawNow, ORGANISER, bare(draw.draw_now)),
        _on(actions.AskRedraw, ORGANISER, bare(draw.ask_reason)),
        _on(actions.AskTakeBack, ORGANISER, bare(draw.ask_take_back)),
        _on(actions.TakeDrawBack, ORGANISER, bare(draw.take_back)),
        _on(actions.StartNow, ORGANISER, bare(draw.start_now)),
        _on(actions.ShowCuts, ORGANISER, bare(ending.show_cuts)),
        _on(actions.Shorten, ORGANISER, ending.shorten),
        _on(actions.FinishNow, ORGANISER, bare(ending.finish)),
        _on(actions.TakeFinishBack, ORGANISER, bare(ending.take_finish_back), in_groups=True),
        _on(actions.ListEarlier, ORGANISER, exports.list_earlier),
        _on(actions.OpenEarlier, ORGANISER, exports.open_earlier),
        _on(actions.SendEarlierDocument, ORGANISER, exports.send_earlier_document),
        _on(actions.SendDatabase, ORGANISER, bare(exports.send_database)),
        _on(actions.StartTrial, ORGANISER, bare(trial.start)),
        _on(actions.EndTrial, ORGANISER, bare(trial.end)),
        _on(actions.JoinTrial, REFEREE, bare(guests.join_trial)),
        _on(actions.ExportDocument, ORGANISER, exports.send_document),
    ]
)

DIALOGUES: dict[Ask, Route[Reply]] = {
    Ask.APPLICATION: Route(ANYONE, application.answer_application),
    Ask.CLAIM: Route(ANYONE, application.answer_claim),
    Ask.EDIT_MINE: Route(ANYONE, details.answer_mine),
    Ask.ADD: Route(REFEREE, guests.answer),
    Ask.SEARCH: Route(REFEREE, players.answer_search),
    Ask.MERGE: Route(REFEREE, doubles.answer),
    Ask.GIVE_FACULTY: Route(REFEREE, filling_in.answer),
    Ask.RENAME_FACULTY: Route(ORGANISER, faculty_names.answer),
    Ask.SHEET_FACULTY: Route(ORGANISER, sheet_import.answer_faculty),
    Ask.EDIT_PLAYER: Route(ORGANISER, entries.answer_edit),
    Ask.REJECT: Route(ORGANISER, entries.answer_reason),
    Ask.NEW: Route(ORGANISER, new_tournament.answer),
    Ask.SETTING: Route(ORGANISER, settings.answer),
    Ask.REDRAW: Route(ORGANISER, draw.answer_redraw),
    Ask.ANNOUNCE: Route(ORGANISER, announcements.answer),
    Ask.IMPORT: Route(ORGANISER, sheet_import.answer_import),
}

SHEET = Route(ORGANISER, sheet_import.receive_sheet)


def commands_of(role: Role, tournament: Tournament | None = None) -> list[tuple[str, str]]:
    """The commands that this very role adds, each with the key of its description."""
    prefix = "command" if role is ANYONE else "staff-command"
    idle = ["faculties"] if tournament and not tournament.settings.faculties else []
    return [(name, f"{prefix}-{name}") for name, route in COMMANDS if route.role is role and name not in idle]


def menu_of(role: Role, tournament: Tournament | None) -> dict[str, str]:
    """The role's own commands first."""
    menu: dict[str, str] = {}
    for level in reversed(Role):
        for name, key in commands_of(level, tournament) if level <= role else ():
            menu.setdefault(name, key)
    return menu
