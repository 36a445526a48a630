"""The answer to "what about me?", in every phase."""

from markupsafe import Markup

from scheduling.forecast import next_call
from tournament.entry import Admission, Entry, Leaving, Player
from tournament.match import Match
from tournament.places import final_places
from tournament.prospects import Verdict, prospect
from tournament.rules.applications import takes_applications
from tournament.stages.group import Group
from tournament.state import Phase
from views import actions
from views.outcomes import result_words, tie_words
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs


def me(scene: Scene, entry: Entry) -> Screen:
    tournament = scene.tournament
    heading = scene.say(
        "me-title",
        who=scene.with_faculty(Markup("<b>{}</b>").format(scene.as_text(entry.name)), entry.number),
        number=entry.number,
    )
    group = tournament.group_of(entry.number)
    if tournament.progress.is_cancelled:
        return Screen(lines(heading, scene.say("refused-cancelled")))
    if group is None:
        return Screen(
            lines(heading, entry_status(scene, entry)),
            _entry_buttons(scene, entry),
            check_in_key(scene, entry),
        )
    played = [result_words(scene, match) for match in tournament.matches_of(entry.number) if match.result]
    text = paragraphs(
        lines(heading, _right_now(scene, entry)),
        _in_group(scene, entry.number, group),
        lines(*played),
    )
    return Screen(text, [player_buttons(scene, entry)])


def entry_status(scene: Scene, entry: Entry) -> Markup:
    """For someone who is in no group: where they stand, and what comes next."""
    tournament, settings = scene.tournament, scene.tournament.settings
    if entry.admission is Admission.REJECTED:
        return scene.say("refused-application_rejected")
    if entry.withdrawal:
        return withdrawn_words(scene)
    if tournament.draw:
        return scene.say("me-not-drawn" if entry.is_accepted else "me-no-seat")
    if not entry.is_accepted:
        return lines(
            scene.say("me-waiting-list", place=tournament.waiting_list.index(entry) + 1),
            _standby_words(scene, entry),
        )
    if entry.checked_in:
        return scene.say("me-checked-in", when=settings.draw_at)
    if settings.check_in_opens is None:
        return scene.say("me-accepted", venue=settings.venue, when=settings.starts_at)
    if tournament.phase is Phase.CHECK_IN:
        key = "me-check-in-by-code" if settings.check_in_by_code else "me-check-in-now"
        return scene.say(key, venue=settings.venue, closes=settings.draw_at)
    closes = scene.time(settings.draw_at)
    return scene.say(
        "me-accepted-check-in", venue=settings.venue, opens=settings.check_in_opens, closes=closes
    )


def _standby_words(scene: Scene, entry: Entry) -> Markup | None:
    settings = scene.tournament.settings
    if settings.check_in_opens is None:
        return None
    if entry.checked_in:
        return scene.say("me-standby-checked-in", when=settings.draw_at)
    way = "code" if settings.check_in_by_code else "key"
    return scene.say(
        "me-standby", opens=settings.check_in_opens, closes=scene.time(settings.draw_at), way=way
    )


def withdrawn_words(scene: Scene) -> Markup:
    return scene.say(
        "me-withdrawn" if takes_applications(scene.tournament, scene.now) else "me-withdrawn-late"
    )


def check_in_key(scene: Scene, entry: Entry) -> str | None:
    """A keyboard's key sends a dated message, which still counts if the bot was away; a button would not."""
    tournament = scene.tournament
    is_due = tournament.phase is Phase.CHECK_IN and entry.is_active and not entry.checked_in
    return scene.label("key-check-in") if is_due and not tournament.settings.check_in_by_code else None


def at_table(scene: Scene, key: str, match: Match, player: Player) -> Markup:
    opponent = match.opponent_of(player)
    first_stroke = "first-stroke-yours" if match.players[0] == player else "first-stroke-theirs"
    return lines(
        scene.say(key, table=match.table, opponent=opponent, stage=scene.stage(match)),
        scene.say(first_stroke, opponent=opponent),
    )


def player_buttons(scene: Scene, entry: Entry) -> list[Button]:
    tournament = scene.tournament
    if tournament.is_over or not entry.is_active:
        return []
    may_step_out = not entry.has_stepped_out and any(
        not m.result for m in tournament.matches_of(entry.number)
    )
    step_out = [scene.key("button-step-out", actions.StepOut())] if may_step_out else []
    if entry.leaving:
        return (
            [scene.key("button-stay-after-all", actions.Stay())] if entry.leaving is Leaving.WITHDRAW else []
        )
    return [*step_out, scene.key("button-leave", actions.AskToLeave())]


def _entry_buttons(scene: Scene, entry: Entry) -> list[list[Button]]:
    if not entry.is_active or scene.tournament.draw or check_in_key(scene, entry):
        return []
    return [
        [
            scene.key("button-edit", actions.ShowMyDetails()),
            scene.key("button-withdraw", actions.AskToLeave()),
        ]
    ]


def _right_now(scene: Scene, entry: Entry) -> Markup:
    tournament, player = scene.tournament, entry.number
    unplayed = [match for match in tournament.matches_of(player) if not match.result]
    if running := tournament.running_match_of(player):
        leaving = scene.say("me-leaving") if entry.leaving else None
        return lines(at_table(scene, "me-at-table", running, player), leaving)
    if not unplayed and (place := final_places(tournament).get(player)):
        return scene.say("me-final-place", place=place)
    if entry.withdrawal:
        return withdrawn_words(scene)
    if tournament.phase is Phase.DRAWN:
        return scene.say("me-starts", when=tournament.settings.starts_at)
    if not unplayed:
        group = tournament.group_of(player)
        return scene.say("me-no-more-matches" if group and group.qualification else "me-group-matches-done")
    if tournament.is_paused:
        return scene.say("tables-paused")
    away = scene.say("me-away", until=entry.away_until) if entry.is_away(scene.now) else None
    if wait := next_call(tournament, player, scene.now):
        return lines(
            away, scene.say("me-queue", place=wait.place, earliest=wait.earliest, latest=wait.latest)
        )
    return lines(away, scene.say("me-waiting-for-opponent", stage=scene.stage(unplayed[0])))


def _in_group(scene: Scene, player: Player, group: Group) -> Markup:
    standing, outlook = group.standing_of(player), prospect(scene.tournament, player)
    to_play = [match.opponent_of(player) for match in group.waiting if player in match.players]
    has_left = scene.tournament.entries[player].withdrawal is not None and outlook.verdict is Verdict.OUT
    return lines(
        scene.say("me-standing", group=group.name, place=standing.place, points=standing.points)
        if standing.played
        else scene.say("standings-group", group=group.name),
        tie_words(scene, standing.decided_by),
        None if has_left else scene.say(f"prospect-{outlook.verdict}", wins=outlook.wins_needed or 0),
        scene.say("me-still-to-play", names=scene.names(filter(None, to_play))) if to_play else None,
    )
