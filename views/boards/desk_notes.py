"""What the desk shows besides the tables. Each note is empty while it has nothing to say."""

from markupsafe import Markup

from tournament.match import Match, Report
from tournament.rules.calls import is_held, is_on_break
from views import actions
from views.chat.reports import enter_proposal_key, proposal_words
from views.chat.results import latest_first, numbered_pair, ruling_keys
from views.outcomes import result_words
from views.scene import Scene
from views.screen import Screen, lines

_MOST_WITH_KEYS = 6  # the next ones get theirs as these are dealt with
_LATEST_SHOWN = 3


def notes(scene: Scene) -> list[Screen]:
    awaiting_calls = [_put_back(scene), _breaks(scene)] if scene.tournament.has_calls_to_come else []
    return [_disputes(scene), _proposals(scene), *awaiting_calls, _latest(scene)]


def _disputes(scene: Scene) -> Screen:
    disputed = [match for match in scene.tournament.matches() if match.report is Report.DISPUTED]
    keys = [
        ruling_keys(scene, match, scene.label("button-correct-pair", numbers=_numbers(match)))
        for match in disputed[:_MOST_WITH_KEYS]
    ]
    rows = [lines(numbered_pair(scene, match), _signed(scene, match)) for match in disputed]
    return Screen(_under(scene.html("desk-disputed"), rows), keys)


def _proposals(scene: Scene) -> Screen:
    waiting = [match for _, match in sorted(scene.tournament.running.items()) if match.proposal]
    keys = [
        [enter_proposal_key(scene, match, scene.label("button-enter-proposal", table=match.table))]
        for match in waiting[:_MOST_WITH_KEYS]
    ]
    rows = [proposal_words(scene, "desk-proposal", match) for match in waiting]
    return Screen(_under(scene.html("desk-proposals"), rows), keys)


def _put_back(scene: Scene) -> Screen:
    """Lists the matches that were put back, until the queue shows them again."""
    queued = scene.tournament.progress.up_next
    matches = [match for match in scene.tournament.waiting if match.was_called and match.id not in queued]

    def row(match: Match) -> str:
        pair = numbered_pair(scene, match)
        if is_held(match, scene.now):
            return scene.label("desk-until", who=pair, until=match.held_until)
        return pair

    keys = [
        [scene.button(scene.label("button-call-now", numbers=_numbers(match)), actions.CallNow(match))]
        for match in matches[:_MOST_WITH_KEYS]
    ]
    return Screen(_under(scene.html("desk-put-back"), [row(match) for match in matches]), keys)


def _breaks(scene: Scene) -> Screen:
    tournament, busy = scene.tournament, scene.tournament.busy_players
    rows = [
        scene.label("desk-until", who=scene.numbered(player), until=entry.away_until)
        for player, entry in tournament.entries.items()
        if player not in busy and is_on_break(tournament, player, scene.now)
    ]
    return Screen(_under(scene.html("desk-on-break"), rows))


def _latest(scene: Scene) -> Screen:
    """Lists the latest results where players enter them, since those are news to the referee."""
    latest = latest_first(scene.tournament) if scene.tournament.settings.players_report else []
    rows = [_signed(scene, match) for match in latest[:_LATEST_SHOWN] if match.report is not Report.DISPUTED]
    return Screen(_under(scene.html("desk-latest"), rows))


def _signed(scene: Scene, match: Match) -> str:
    assert match.entered
    if match.result and (sender := match.result.proposed_by):
        result = result_words(scene, match)
        return scene.label("desk-agreed", result=result, player=sender, opponent=match.opponent_of(sender))
    who = scene.name(match.loser) if match.report and match.loser else scene.signer(match.entered.by)
    return scene.label("desk-entered-by", result=result_words(scene, match), who=who)


def _numbers(match: Match) -> str:
    return " – ".join(f"#{player}" for player in match.known_players)


def _under(heading: Markup, rows: list[str] | list[Markup]) -> Markup:
    return lines(heading, *rows) if rows else Markup()
