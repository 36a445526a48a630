"""What people set out to do. To add a story, add a line under the scene in which it begins.

A story is a tuple of steps:

- `OLGA`, `RITA`, `A`…: who acts from there on.
- "/command" or "text": typed. {winner} and {loser} are a pair at a table when the story begins, and {day}
  is the day after tomorrow.
- `on.Merge`: taps the newest button of that kind. `on.ShowCard(3)` taps that very one. `on.Answer` is the
  first option of a question, such as its "yes".
- bytes: sent as a file.
- a timedelta: waited.

A kind of button needs a story only if no story shows it, for the crowd taps every new kind that it sees.
A `Confirmation` needs one in which it takes effect; it is left to lapse first without the story saying so.
"""

from datetime import timedelta
from enum import Enum
from types import SimpleNamespace

from handlers.chat.routing import ACTIONS
from handlers.regulars.buttons import Purpose
from tests.random_users.scenes import (
    APPLICATIONS,
    CHECK_IN,
    CLUB,
    CLUB_OVER,
    DOUBLE_ELIMINATION,
    DRAWN,
    GROUPS,
    MAY_PLAY_APART,
    NO_REFEREE,
    OVER,
    PLAYOFF,
    ROUND_ROBIN,
    SHORT_OF_TIME,
    SWISS,
    WITH_CLOSING_TIME,
)

on = SimpleNamespace(**{kind.__name__: kind for kind in ACTIONS.values()})  # every kind of button

Who = Enum("Who", "OLGA RITA ROBERTS A B H WINNER LOSER")
OLGA, RITA, ROBERTS, A, B, H, WINNER, LOSER = Who  # the organiser, two referees, two players, and a newcomer

A_WHILE = timedelta(minutes=6)
SHEET = b"name,faculty,student id\nZane Gulbe,BIF,191ZZZ001\nToms Egle,EEF,191ZZZ002\n"
PAIR = "{winner} {loser}"
RESULT, REVERSED = f"/result {PAIR}", "/result {loser} {winner}"
ANOTHER = (ROBERTS, "/result", on.Won, on.Enter)  # result
MENU = ("/desk", on.ShowMatch)
MORE = ("/settings", on.ShowMoreSettings)
CATEGORIES = (*MORE, on.ChangeSetting("categories"), "Women, Men", on.Answer)
REGULAR = ("/regulars", on.ListRegulars(Purpose.EDITING), on.ShowRegular)
STAGES = ("/season", on.ListStages)
PLACES = b"Place,Name\n1,Anna Kalnina\n2,Ivo Koks\n"
DETACH_ZANE = ("/players", on.ShowRoster, on.Search, "Zane", on.Unlink, on.Unlink)
NEW = ("/new", "{day} 16:30")


def card(player):
    return "/players", on.ShowRoster, on.ShowCard(player)


def form(name, student_id="191ZZZ001"):
    return name, "BIF", student_id, on.Answer


STORIES = {
    APPLICATIONS: {
        "look around": (
            H,
            "/start",
            "/info",
            "/rules",
            "/language",
            A,
            "/me",
            on.ShowMyDetails,
            OLGA,
            "/export",
        ),
        "change a name": (A, "/edit", on.EditMyDetail, "Ralfs Egle", OLGA, *card(2), on.Reject, "No card"),
        "leave": (A, "/me", on.AskToLeave, on.Leave, B, "/forgetme", on.ForgetMe),
        "change a setting": (OLGA, "/settings", on.ChangeSetting("venue"), "Hall", on.Answer),
        "set a fee": (OLGA, *MORE, on.ShowClubSettings, on.ChangeSetting("fee"), on.Answer, on.Answer),
        "see the faculties": (OLGA, *MORE, on.ChangeSetting("faculties"), on.RenameFaculty),
        "remove a referee": (OLGA, "/staff", on.Dismiss(2), on.Dismiss),
        "announce": (OLGA, "/announce Pizza", on.Answer),
        "add names": (OLGA, "/add Ieva Lapsa\nJuris Koks", "/draw", on.FillIn, "BIF"),
        "give categories": (OLGA, *CATEGORIES, "/draw", on.FillIn, "Women"),
        "merge": (RITA, *card(3), on.MergeWith, "4", on.Merge),
        "claim": (OLGA, SHEET, on.Answer, H, "/apply", *form("Zane Gulbe"), OLGA, *DETACH_ZANE),
        "be someone else": (OLGA, "/add Ivo Koks, BIF", H, "/apply", *form("Ivo Koks"), OLGA, on.NotTheSame),
        "call off": (OLGA, "/settings", on.CallOff, on.CallOff),
        "draw early": (OLGA, "/draw", "yes", on.DrawNow),
        "draw as one leaves": (OLGA, "/draw", on.DrawNow, A, "/withdraw", "yes", OLGA, on.DrawNow),
    },
    CHECK_IN: {
        "check in": (RITA, "/desk", on.ShowMissing, on.CheckIn, on.UndoCheckIn, on.CheckIn),
        "choose a format": (A, "I am here", B, "I am here", OLGA, "/checkin 3", "/checkin 4", "/draw"),
        "claim late": (H, "/apply", on.ClaimEntry, *form("C. L.", "191REB003"), OLGA, on.Link),
        "come late": (
            RITA,
            "/checkin 1",
            "/checkin 2",
            OLGA,
            "/draw",
            "yes",
            *card(4),
            on.CheckIn,
            on.JoinLate,
        ),
    },
    DRAWN: {
        "redraw": (OLGA, "/draw", on.AskRedraw, "A slip", on.Answer),
        "take the draw back": (OLGA, "/draw", on.AskTakeBack, on.TakeDrawBack),
        "start": (OLGA, "/draw", on.StartNow),
    },
    GROUPS: {
        "enter and undo": (RITA, "/result", on.Won, on.Enter, on.Undo, "/pause", "/table", "/log"),
        "slow play": (RITA, *MENU, on.WhoIsSlow, on.SlowPlay, on.Replay, on.CallAgain),
        "move": (RITA, "/table 3 open", *MENU, on.MoveWhere, on.Move),
        "call now": (RITA, *MENU, on.PutBack, on.CallNow, RESULT, "/desk", on.ShowResults),
        "take a break": (RITA, "/pause", RESULT, WINNER, "/me", on.StepOut, on.ComeBack),
        "report a loss": (WINNER, "/me", on.ILost, on.SendResult, on.Dispute, RITA, on.Uphold),
        "no-show": (RITA, *MENU, on.WhoIsAbsent, "/noshow", on.Absent, on.Settle),
        "send away": (RITA, "/withdraw 1", on.Withdraw, *card(1), on.Reinstate, on.Reinstate),
        "stay after all": (WINNER, A_WHILE, "/withdraw", on.Leave, on.Stay),
        "be kept": (WINNER, A_WHILE, "/withdraw", on.Leave, RITA, on.KeepPlayer),
        "leave in mid-set": (WINNER, A_WHILE, "/forgetme", on.ForgetMe, RITA, RESULT),
        "finish": (RITA, RESULT, OLGA, "/finish", on.FinishNow, "/resume", on.TakeFinishBack),
        "finish later": (RITA, RESULT, OLGA, "/finish", on.FinishAfter, RITA, *ANOTHER[1:]),
        "disagree": (RITA, RESULT, ROBERTS, REVERSED, on.Settle),
        "be overtaken": (RITA, RESULT, ROBERTS, REVERSED, RITA, f"/correct {PAIR} 3", ROBERTS, on.Settle),
        "strike out": (RITA, RESULT, "/correct", on.Amend, on.AmendWinner, on.Amend, on.NotPlayed),
        "undo late": (RITA, RESULT, *ANOTHER, A_WHILE, RITA, "/undo", on.StillPlaying, on.StillPlaying),
    },
    NO_REFEREE: {
        "confirm a win": (WINNER, "/result", on.IWon, on.SendResult, LOSER, on.ConfirmProposal),
        "disagree on a draw": (WINNER, "/me", on.WeDrew, on.SendResult, LOSER, on.DeclineProposal, on.IWon),
        "both win": (WINNER, RESULT + " 3:1", LOSER, REVERSED + " 3:1", WINNER, on.IWon),
        "wander off": (WINNER, RESULT + " 3:1", A_WHILE, A_WHILE, RITA, on.Enter, LOSER, on.ConfirmProposal),
    },
    SHORT_OF_TIME: {
        "cap the field": (OLGA, "/settings", on.CapPlayers),
    },
    SWISS: {
        "give up": (RITA, "/result", on.Won, on.GiveUp, on.Enter),
        "pair again": (
            RITA,
            RESULT + " 3:0",
            *ANOTHER,
            A_WHILE,
            RITA,
            "/correct {loser} {winner} 3:0",
            on.PairAgain,
        ),
        "enter a draw": (RITA, "/result", on.Drew, on.Enter),
        "shorten": (OLGA, "/shorten", on.Shorten, on.ShowCuts, on.Shorten, on.Shorten),
    },
    WITH_CLOSING_TIME: {
        "end by the clock": (OLGA, "/shorten", *[on.ShortenByClock] * 2, "/shorten", *[on.TakeClockBack] * 2),
        "add a round": (OLGA, "/shorten", on.AddRound, on.AddRound),
    },
    ROUND_ROBIN: {
        "strike a leaver": (
            RITA,
            "/withdraw 1",
            "yes",
            on.StrikeResults,
            on.RestoreResults,
            on.RestoreResults,
        ),
        "disqualify": (RITA, "/disqualify 2", on.Disqualify, *[on.TakeDisqualificationBack] * 2),
    },
    DOUBLE_ELIMINATION: {
        "drop the second final": (OLGA, "/shorten", on.ShortenToOneFinal, on.ShortenToOneFinal),
    },
    MAY_PLAY_APART: {
        "overrule": (OLGA, "/draw", on.RuleOnApart, on.RuleOnApart, on.DrawNow),
    },
    PLAYOFF: {
        "undo too late": (RITA, RESULT, *ANOTHER, RITA, "/undo", on.UndoAnyway),
    },
    CLUB: {
        "enter regulars": (
            RITA,
            "/desk",
            on.ShowRegulars,
            on.EnterRegular,
            on.TakeOutRegular,
            on.EnterLastTime,
        ),
        "take the fee": (RITA, "/regulars", on.ListRegulars, on.MarkRegularPaid, *card(1), on.MarkPaid),
        "let a regular join": (
            *(OLGA, "/regulars", on.EnterLastTime, "/draw", "yes", "yes"),
            *(RITA, "/regulars", on.EnterRegular, on.JoinRegularLate),
        ),
        "rename a regular": (RITA, *REGULAR, on.KeepOnList, on.KeepOnList, on.RenameRegular, "Agris Egle"),
        "merge regulars": (RITA, *REGULAR, on.MergeRegularWith, on.MergeRegulars, on.MergeRegulars),
        "erase a regular": (OLGA, *REGULAR, on.EraseRegular, on.EraseRegular),
        "amend a place": (OLGA, *STAGES, on.ShowStage, on.LetStageCount, on.AmendPlace, "2", on.Answer),
        "count an earlier one": (
            OLGA,
            *STAGES,
            on.ListOutsiders,
            on.AdoptStage,
            on.ShowSeason,
            on.PostSeason,
        ),
    },
    CLUB_OVER: {
        "add a stage from paper": (OLGA, PLACES, "January", on.Answer),
    },
    OVER: {
        "follow": (A, on.Follow),
        "begin anew": (OLGA, *NEW, on.Answer),
        "look back": (OLGA, *NEW, on.Answer, "/export", on.ListEarlier, on.OpenEarlier, "/diplomas"),
        "hold a trial": (OLGA, "/new", on.StartTrial, on.StartTrial, "/new", on.EndTrial),
    },
}
