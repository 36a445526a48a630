"""How a drawn player's evening stands, in words. /me and the player's web page both say this."""

from math import inf
from operator import itemgetter

from markupsafe import Markup

from scheduling.forecast import next_call
from tournament.entry import Entry, Player
from tournament.match import Match
from tournament.progress import Phase
from tournament.prospects import prospect
from tournament.rules.calls import is_on_break
from tournament.situation import reserves
from views.boards.tables import pause_words
from views.chat.status import at_table, withdrawn_words
from views.divisions import heading
from views.formats import credit_words, place_words, points_and_credit
from views.outcomes import result_words, tie_words
from views.scene import Scene
from views.screen import lines


def right_now(scene: Scene, entry: Entry) -> Markup:
    tournament, player = scene.tournament, entry.number
    if running := tournament.running_match_of(player):
        leaving = scene.html("me-leaving") if entry.leaving and not tournament.is_ending else None
        return lines(at_table(scene, "me-at-table", running, player), leaving)
    is_reserve = player in reserves(tournament)
    is_waiting = entry.is_active and (is_reserve or not tournament.is_out(player))
    if is_waiting and tournament.is_ending:
        return pause_words(scene)
    if is_reserve:
        return scene.html("reserve" if scene.is_chat else "reserve-on-page")
    if player in tournament.places:
        return scene.html("me-final-place", place=place_words(scene, player))
    if entry.is_unplaced:
        return scene.html("you-are-disqualified" if entry.is_disqualified else "your-results-are-struck")
    if entry.withdrawal:
        return withdrawn_words(scene) if scene.is_chat else scene.html("foyer-player-left")
    if tournament.phase is Phase.DRAWN:
        return scene.html("me-starts", when=tournament.settings.starts_at)
    if not tournament.open_matches_of(player):
        return _with_nothing_to_play(scene.division_of(player), player)
    return _until_called(scene, entry)


def _until_called(scene: Scene, entry: Entry) -> Markup:
    tournament, player = scene.tournament, entry.number
    unplayed = tournament.open_matches_of(player)
    if tournament.is_paused:
        return pause_words(scene)
    if not tournament.open_tables:
        return scene.html("me-no-table-open", medium=_medium(scene))
    away = (
        scene.html("me-away", until=entry.away_until) if is_on_break(tournament, player, scene.now) else None
    )
    if wait := next_call(tournament, player, scene.now):
        queue = scene.html("me-queue", place=wait.place, earliest=wait.earliest, latest=wait.latest)
        return lines(away, queue, _next_opponent(scene, player, wait.match))
    if any(match.is_waiting for match in unplayed):  # paired, yet with no call in sight
        return lines(away, scene.html("me-likely-dropped"))
    return lines(away, scene.html("me-waiting-for-opponent", stage=scene.stage(unplayed[0])))


def _with_nothing_to_play(scene: Scene, player: Player) -> Markup:
    group = scene.tournament.group_of(player)
    if group is None or group.qualification:
        return scene.html("me-no-more-matches")
    return scene.html(
        "me-next-round" if group.matches_to_come else "me-group-matches-done", medium=_medium(scene)
    )


def in_group(scene: Scene, player: Player) -> Markup | None:
    own = scene.division_of(player)
    standing = _standing(own, player)
    return standing and lines(heading(own), standing)


def _standing(scene: Scene, player: Player) -> Markup | None:
    tournament, group = scene.tournament, scene.tournament.group_of(player)
    if group is None:
        return None
    standing = group.standing_of(player)
    to_play = [match.opponent_of(player) for match in group.waiting if player in match.players]
    # Once the playoff has begun for a player, or nothing more is called, the first line says how they stand.
    in_playoff = any(match.round and match.result for match in tournament.matches_of(player))
    entry = tournament.entries[player]
    is_open = tournament.has_calls_to_come and not (in_playoff or entry.withdrawal or entry.leaving)
    outlook = prospect(tournament, player) if is_open and player not in reserves(tournament) else None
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


def results_of(scene: Scene, player: Player) -> list[str]:
    """Lists a player's results, with a Swiss's byes in their rounds, since those give points too."""
    own = scene.division_of(player)
    done = [match for match in own.tournament.matches_of(player) if match.result]
    results = [(match.swiss_round or inf, result_words(own, match)) for match in done]
    rounds = enumerate(own.tournament.draw.rounds if own.tournament.draw else (), start=1)
    byes = [(number, own.label("own-bye", round=number)) for number, round_ in rounds if round_.bye == player]
    return [words for _, words in sorted([*results, *byes], key=itemgetter(0))]


def _next_opponent(scene: Scene, player: Player, match: Match) -> Markup:
    """Names the opponent as certain only if the match is queued, or the player has no other."""
    tournament = scene.tournament
    unplayed = tournament.open_matches_of(player)
    return scene.html(
        "me-next-opponent",
        opponent=match.opponent_of(player),
        stage=scene.stage(match),
        certainty="sure" if match in tournament.up_next or len(unplayed) == 1 else "likely",
    )


def _medium(scene: Scene) -> str:
    """Tells a message where it is shown, since a page cannot promise to write."""
    return "chat" if scene.is_chat else "page"
