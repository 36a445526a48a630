"""What decides whether a passage applies to a tournament, and the settings that its words depend on."""

from datetime import timedelta
from enum import Flag, auto

from tournament.formats import CLUB_ROUND_ROBIN
from tournament.match import ANSWER_CALL_WITHIN, MatchKind
from tournament.rules.calls import STEP_OUT_FOR
from tournament.scoring import NO_SHOW, Scoring
from tournament.sets import Length
from tournament.settings import FacultyPoints, FormatSettings, Settings
from tournament.stages.group import MAX_GROUP_SIZE
from tournament.state import Tournament

_MINUTE = timedelta(minutes=1)
_UNSET = "unset"  # the messages choose other words for it
_EVENT_DETAILS = ("venue", "organisers", "applications_close", "check_in_opens", "draw_at", "starts_at")


class Trait(Flag):
    GROUPS = auto()
    ROUND_ROBIN = auto()
    SWISS = auto()
    KNOCKOUT = auto()
    DOUBLE_ELIMINATION = auto()
    SWISS_PLAYOFF = auto()
    STUDENTS = auto()
    FACULTIES = auto()
    CATEGORIES = auto()
    PLAY_APART = auto()
    FACULTIES_APART = auto()
    PLAYERS_REPORT = auto()
    SEEDED = auto()
    USUAL_MATCHES = auto()  # as 7.9 has them: in groups, of one set, and for its points
    USUAL_EVENING = auto()  # students in groups

    TABLE = GROUPS | ROUND_ROBIN | SWISS
    ELIMINATION = KNOCKOUT | DOUBLE_ELIMINATION
    BRACKET = GROUPS | ELIMINATION | SWISS_PLAYOFF


_USUAL = Trait.GROUPS | Trait.STUDENTS | Trait.FACULTIES | Trait.USUAL_MATCHES | Trait.USUAL_EVENING
_MAY_BE_PLAYED = {
    "groups": Trait.GROUPS,
    "round_robin": Trait.ROUND_ROBIN,
    "swiss": Trait.SWISS,
    "knockout": Trait.KNOCKOUT,
    "double_elimination": Trait.DOUBLE_ELIMINATION,
    "by_turnout": Trait.ROUND_ROBIN | Trait.SWISS,
}


def traits_of(tournament: Tournament | None) -> Trait:
    """Finds what this tournament has. With no tournament, it gives the regulation's traits."""
    if tournament is None:
        return _USUAL
    settings, draw = tournament.settings, tournament.draw
    traits = _MAY_BE_PLAYED[draw.format.kind if draw else settings.format.kind]
    is_usual_match = _most_sets(tournament) == 1 and settings.points == Scoring()
    others = {
        Trait.SWISS_PLAYOFF: Trait.SWISS in traits and _qualifiers(tournament),
        Trait.STUDENTS: settings.is_for_students,
        Trait.FACULTIES: settings.faculties,
        Trait.CATEGORIES: settings.categories,
        Trait.PLAY_APART: settings.play_apart,
        Trait.FACULTIES_APART: settings.faculties and settings.play_apart,
        Trait.PLAYERS_REPORT: settings.players_report,
        Trait.SEEDED: any(part.seeding for part in draw.parts) if draw else settings.seeding != "none",
        Trait.USUAL_MATCHES: Trait.GROUPS in traits and is_usual_match,
        Trait.USUAL_EVENING: Trait.GROUPS in traits and settings.is_for_students,
    }
    for trait, holds in others.items():
        if holds:
            traits |= trait
    return traits


def rule_values(tournament: Tournament | None) -> dict[str, object]:
    """Collects the values that the passages print. After the draw, they are of the format drawn."""
    settings = tournament.settings if tournament else None
    wanted = settings.format if settings else FormatSettings()
    played = tournament.draw.format if tournament and tournament.draw else wanted
    apart = settings.play_apart if settings else {}
    scale = settings.faculty_points if settings else FacultyPoints()
    return {
        "drawn": _yes_or_no(tournament and tournament.draw),
        "groups": played.groups or 0,
        "rounds": played.rounds or 0,
        "second_final": _yes_or_no(played.second_final),
        "advance": _qualifiers(tournament) if tournament else wanted.advance,
        "largest_group": MAX_GROUP_SIZE,
        "largest_round_robin": CLUB_ROUND_ROBIN,
        "most_sets": _most_sets(tournament) if tournament else 1,
        "usual_matches": _yes_or_no(Trait.USUAL_MATCHES in traits_of(tournament)),
        "apart": ", ".join(f"{name} ({least})" for name, least in apart.items()) or _UNSET,
        "cap": (settings and settings.max_players) or 0,
        "check_in": _way_to_check_in(settings),
        "asks_id": _yes_or_no(settings is None or settings.ask_student_id),
        "players_report": _yes_or_no(settings and settings.players_report),
        "seeding": settings.seeding if settings else "none",
        "tie_break": settings.tie_break if settings else Settings.model_fields["tie_break"].default,
        "places": ", ".join(map(str, scale.places)),
        "quarter": scale.quarter_final,
        "playoff": scale.playoff,
        "played": scale.played,
        "best": scale.best_players,
        "step_out": STEP_OUT_FOR // _MINUTE,
        "answer_within": ANSWER_CALL_WITHIN // _MINUTE,
        **_sets_and_points(settings),
        **_event_details(settings),
    }


def _qualifiers(tournament: Tournament) -> int:
    """Counts the players who go from each table to the playoff."""
    if tournament.draw:
        return tournament.draw.format.advance
    asked = tournament.settings.format
    formats = _MAY_BE_PLAYED[asked.kind]
    return asked.advance if Trait.GROUPS in formats else asked.playoff if Trait.SWISS in formats else 0


def _most_sets(tournament: Tournament) -> int:
    """Counts the sets of the longest match in any stage that this tournament has."""
    settings, draw = tournament.settings, tournament.draw
    has_table = bool(_MAY_BE_PLAYED[draw.format.kind if draw else settings.format.kind] & Trait.TABLE)
    kinds = [MatchKind.GROUP] if has_table else []
    if _qualifiers(tournament) or not has_table:
        kinds += [MatchKind.PLAYOFF, MatchKind.FINAL]
    return max(settings.length_of(kind).sets for kind in kinds)


def _sets_and_points(settings: Settings | None) -> dict[str, object]:
    scoring = settings.points if settings else Scoring()
    first, playoff, final = (
        settings.length_of(kind) if settings else Length()
        for kind in (MatchKind.GROUP, MatchKind.PLAYOFF, MatchKind.FINAL)
    )
    return {
        "sets": first.sets,
        "draws": _yes_or_no(first.can_be_drawn),
        "playoff_sets": playoff.sets,
        "final_sets": 0 if final == playoff else final.sets,
        "scoring": scoring.kind,
        "win": scoring.clean_win,
        "loss": scoring.clean_loss,
        "absent": NO_SHOW,
    }


def _event_details(settings: Settings | None) -> dict[str, object]:
    """Gives this tournament's place and times, which replace those printed in the regulation."""
    return {name: (settings and getattr(settings, name)) or _UNSET for name in _EVENT_DETAILS}


def _way_to_check_in(settings: Settings | None) -> str:
    if settings and settings.check_in_opens is None:
        return "none"
    return "code" if settings and settings.check_in_by_code else "button"


def _yes_or_no(holds: object) -> str:
    return "yes" if holds else "no"
