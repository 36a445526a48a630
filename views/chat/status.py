"""A player's status and buttons, as /me, calls and news about an entry show them."""

from markupsafe import Markup

from tournament.entry import Admission, Entry, Leaving, Player
from tournament.match import Match
from tournament.progress import Phase
from tournament.rules.applications import takes_applications
from tournament.rules.calls import is_on_break
from views import actions
from views.scene import Scene
from views.screen import Button, Screen, lines


def entry_status(scene: Scene, entry: Entry) -> Markup:
    """Tells someone who is not in the draw where they stand, and what comes next."""
    tournament, settings = scene.tournament, scene.tournament.settings
    if entry.admission is Admission.REJECTED:
        return scene.html("refused-application_rejected")
    if tournament.is_over:
        return scene.html("me-over-without")
    if entry.withdrawal:
        return withdrawn_words(scene)
    if tournament.draw:
        return scene.html("me-not-drawn" if entry.is_accepted else "me-no-seat")
    if not entry.is_accepted:
        return lines(
            scene.html("me-waiting-list", place=tournament.waiting_list.index(entry) + 1),
            _standby_words(scene, entry),
        )
    if settings.check_in_opens is None:
        return scene.html("me-accepted", venue=settings.venue, when=settings.starts_at)
    if entry.checked_in:
        return scene.html("me-checked-in", when=settings.draw_at)
    if tournament.phase is Phase.CHECK_IN:
        key = "me-check-in-by-code" if settings.check_in_by_code else "me-check-in-now"
        return scene.html(key, venue=settings.venue, closes=settings.draw_at)
    closes = scene.time(settings.draw_at)
    return scene.html(
        "me-accepted-check-in", venue=settings.venue, opens=settings.check_in_opens, closes=closes
    )


def _standby_words(scene: Scene, entry: Entry) -> Markup | None:
    settings = scene.tournament.settings
    if settings.check_in_opens is None:
        return None
    if entry.checked_in:
        return scene.html("me-standby-checked-in", when=settings.draw_at)
    way = "code" if settings.check_in_by_code else "key"
    return scene.html(
        "me-standby", opens=settings.check_in_opens, closes=scene.time(settings.draw_at), way=way
    )


def withdrawn_words(scene: Scene) -> Markup:
    if scene.tournament.is_over:
        return scene.html("welcome-over")
    return scene.html(
        "me-withdrawn" if takes_applications(scene.tournament, scene.now) else "me-withdrawn-late"
    )


def check_in_key(scene: Scene, entry: Entry) -> str | None:
    """Labels the keyboard's check-in key, if check-in is due.

    A key sends a dated message, which still counts if the bot was away. A button's tap would not.
    """
    tournament = scene.tournament
    is_due = tournament.phase is Phase.CHECK_IN and entry.is_active and not entry.checked_in
    return scene.label("key-check-in") if is_due and not tournament.settings.check_in_by_code else None


def at_table(scene: Scene, key: str, match: Match, player: Player) -> Markup:
    opponent = match.opponent_of(player)
    length = scene.tournament.length_of(match)
    first_stroke = "first-stroke-yours" if match.players[0] == player else "first-stroke-theirs"
    return lines(
        scene.html(key, table=match.table, opponent=opponent, stage=scene.stage(match)),
        scene.html(first_stroke, opponent=opponent),
        scene.html("call-sets", sets=length.sets, play="all" if length.plays_all else "until_decided")
        if length.sets > 1
        else None,
        _second_final_note(scene, match),
    )


def _second_final_note(scene: Scene, match: Match) -> Markup | None:
    playoff = scene.tournament.division(match.division).playoff
    unbeaten = playoff.may_lose_and_play_again(match) if playoff and not scene.tournament.is_ending else None
    return scene.html("call-second-final", player=unbeaten) if unbeaten else None


def player_buttons(scene: Scene, entry: Entry, call: Match | None = None) -> list[Button]:
    """Gives the keys for a break and for leaving. Under a `call`, the break is for that call alone."""
    tournament = scene.tournament
    if not tournament.has_calls_to_come or not entry.is_active or tournament.is_out(entry.number):
        return []
    if entry.leaving:
        return (
            [scene.button_for("button-stay-after-all", actions.Stay())]
            if entry.leaving is Leaving.WITHDRAW
            else []
        )
    return [*_break_keys(scene, entry, call), scene.button_for("button-leave", actions.AskToLeave())]


def _break_keys(scene: Scene, entry: Entry, call: Match | None) -> list[Button]:
    tournament, player = scene.tournament, entry.number
    if is_on_break(tournament, player, scene.now) and not tournament.running_match_of(player):
        return [scene.button_for("button-come-back", actions.ComeBack())]
    has_play_left = bool(tournament.open_matches_of(player))
    may_step_out = tournament.phase is Phase.PLAYING and has_play_left and not entry.has_stepped_out
    step_out = actions.StepOutOf(call) if call else actions.StepOut()
    return [scene.button_for("button-step-out", step_out)] if may_step_out else []


def linked_key(entry: Entry) -> str:
    """Names the words for a newly attached account. Only someone who takes part is promised calls."""
    return "apply-linked" if entry.is_active else "apply-linked-but-out"


def with_status(scene: Scene, key: str | None, player: Player) -> Screen:
    """Gives a player a piece of news, and then their status."""
    entry = scene.tournament.entries[player]
    status = None if scene.tournament.is_drawn(player) else entry_status(scene, entry)
    no_longer_needed = "" if entry.checked_in else None
    keyboard = check_in_key(scene, entry) or no_longer_needed
    return Screen(lines(key and scene.html(key), status), keyboard=keyboard)
