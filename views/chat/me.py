"""The answer to "what about me?", in every phase."""

from markupsafe import Markup

from scheduling.forecast import next_call
from tournament.entry import Admission, Entry, Leaving, Player
from tournament.match import Match
from tournament.prospects import prospect
from tournament.rules.applications import takes_applications
from tournament.rules.calls import is_on_break
from tournament.stages.group import Group
from tournament.state import Phase
from views import actions
from views.chat.reports import i_lost_keys
from views.formats import credit_words, place_words, points_and_credit
from views.outcomes import result_words, tie_words
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs


def me(scene: Scene, entry: Entry) -> Screen:
    tournament = scene.tournament
    heading = scene.html(
        "me-title",
        who=scene.with_faculty(Markup("<b>{}</b>").format(scene.as_text(entry.name)), entry.number),
        number=entry.number,
    )
    group = tournament.group_of(entry.number)
    if tournament.progress.is_cancelled:
        return Screen(lines(heading, scene.html("refused-cancelled")))
    if not tournament.is_drawn(entry.number):
        return Screen(
            lines(heading, entry_status(scene, entry)),
            _entry_buttons(scene, entry),
            check_in_key(scene, entry),
        )
    played = [result_words(scene, match) for match in tournament.matches_of(entry.number) if match.result]
    text = paragraphs(
        lines(heading, _right_now(scene, entry)),
        _in_group(scene, entry.number, group) if group else None,
        lines(*played),
    )
    i_lost = i_lost_keys(scene, tournament.running_match_of(entry.number))
    return Screen(text, [i_lost, player_buttons(scene, entry)])


def entry_status(scene: Scene, entry: Entry) -> Markup:
    """For someone who is not in the draw: where they stand, and what comes next."""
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
    if entry.checked_in:
        return scene.html("me-checked-in", when=settings.draw_at)
    if settings.check_in_opens is None:
        return scene.html("me-accepted", venue=settings.venue, when=settings.starts_at)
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
    """A keyboard's key sends a dated message, which still counts if the bot was away; a button would not."""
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
    )


def player_buttons(scene: Scene, entry: Entry) -> list[Button]:
    tournament = scene.tournament
    if tournament.is_over or not entry.is_active or tournament.is_out(entry.number):
        return []
    if entry.leaving:
        return (
            [scene.button_for("button-stay-after-all", actions.Stay())]
            if entry.leaving is Leaving.WITHDRAW
            else []
        )
    return [*_break_keys(scene, entry), scene.button_for("button-leave", actions.AskToLeave())]


def _break_keys(scene: Scene, entry: Entry) -> list[Button]:
    tournament, player = scene.tournament, entry.number
    if is_on_break(tournament, player, scene.now) and not tournament.running_match_of(player):
        return [scene.button_for("button-come-back", actions.ComeBack())]
    has_play_left = any(not match.result for match in tournament.matches_of(player))
    may_step_out = tournament.phase is Phase.PLAYING and has_play_left and not entry.has_stepped_out
    return [scene.button_for("button-step-out", actions.StepOut())] if may_step_out else []


def _entry_buttons(scene: Scene, entry: Entry) -> list[list[Button]]:
    if not entry.is_active or scene.tournament.draw or check_in_key(scene, entry):
        return []
    return [
        [
            scene.button_for("button-edit", actions.ShowMyDetails()),
            scene.button_for("button-withdraw", actions.AskToLeave()),
        ]
    ]


def _right_now(scene: Scene, entry: Entry) -> Markup:
    tournament, player = scene.tournament, entry.number
    unplayed = [match for match in tournament.matches_of(player) if not match.result]
    if running := tournament.running_match_of(player):
        leaving = scene.html("me-leaving") if entry.leaving else None
        return lines(at_table(scene, "me-at-table", running, player), leaving)
    if place := tournament.places.get(player):
        return scene.html("me-final-place", place=place_words(scene, place))
    if entry.is_unplaced:
        return scene.html("you-are-disqualified" if entry.is_disqualified else "your-results-are-struck")
    if entry.withdrawal:
        return withdrawn_words(scene)
    if tournament.phase is Phase.DRAWN:
        return scene.html("me-starts", when=tournament.settings.starts_at)
    if not unplayed:
        return _with_nothing_to_play(scene, player)
    if tournament.is_paused:
        return scene.html("tables-paused")
    if not tournament.open_tables:
        return scene.html("me-no-table-open")
    away = (
        scene.html("me-away", until=entry.away_until) if is_on_break(tournament, player, scene.now) else None
    )
    if wait := next_call(tournament, player, scene.now):
        return lines(
            away, scene.html("me-queue", place=wait.place, earliest=wait.earliest, latest=wait.latest)
        )
    return lines(away, scene.html("me-waiting-for-opponent", stage=scene.stage(unplayed[0])))


def _with_nothing_to_play(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    if group is None or group.qualification:
        return scene.html("me-no-more-matches")
    return scene.html("me-next-round" if group.matches_to_come else "me-group-matches-done")


def _in_group(scene: Scene, player: Player, group: Group) -> Markup:
    tournament, standing = scene.tournament, group.standing_of(player)
    to_play = [match.opponent_of(player) for match in group.waiting if player in match.players]
    # Once the playoff has begun for a player, or it is all over, the first line says how they stand.
    in_playoff = any(match.round and match.result for match in tournament.matches_of(player))
    is_open = not (in_playoff or tournament.is_over or tournament.entries[player].withdrawal)
    outlook = prospect(tournament, player) if is_open else None
    return lines(
        scene.html("me-standing", group=group.name, place=standing.place, points=points_and_credit(standing))
        if standing.place and (standing.played or standing.credit)
        else scene.html("standings-group", group=group.name),
        credit_words(scene) if standing.credit else None,
        tie_words(scene, standing.decided_by),
        scene.html(f"prospect-{outlook.verdict}", wins=outlook.wins_needed or 0) if outlook else None,
        scene.html("me-still-to-play", names=scene.names(filter(None, to_play)))
        if to_play and is_open
        else None,
    )
