"""/disqualify, and striking an early leaver's results from a round robin. Both can be taken back."""

from collections.abc import Iterator

from markupsafe import Markup

from handlers.app.notice import Audience, Notice, Urgency, saying
from handlers.chat.player_search import ask_search, with_player
from handlers.chat.routes import REFEREE, button, command
from handlers.chat.turn import Turn
from tournament import events
from tournament.change import Change
from tournament.entry import Disqualification, Player
from tournament.rules import striking_out
from tournament.state import Tournament
from views import actions
from views.chat.ending import new_winners_note, no_more_calls_note
from views.chat.results import never_mind, with_fallen
from views.chat.withdrawal import walkovers_back_note
from views.preview import Preview, yes_or_no
from views.scene import Scene
from views.screen import Button, Screen, lines, paragraphs


def disqualify_command(turn: Turn, text: str) -> None:
    if text:
        with_player(turn, text, actions.Disqualify, disqualify)
    else:
        ask_search(turn)


def disqualify(turn: Turn, tap: actions.Disqualify) -> None:
    change = striking_out.disqualify(turn.tournament, tap.player, turn.now)
    if turn.confirms(confirm_disqualifying(turn.scene, tap.player, change)):
        turn.apply(change)
        undo = turn.scene.button_for("button-requalify", actions.TakeDisqualificationBack(tap.player))
        turn.conclude(Screen(turn.scene.html("disqualified", player=tap.player), [[undo]]))


def take_disqualification_back(turn: Turn, tap: actions.TakeDisqualificationBack) -> None:
    change = striking_out.take_disqualification_back(turn.tournament, tap.player, turn.now)
    if turn.confirms(confirm_requalifying(turn.scene, tap.player, change)):
        turn.apply(change)
        turn.conclude(turn.scene.html("requalified", player=tap.player))


def strike_results(turn: Turn, tap: actions.StrikeResults) -> None:
    change = striking_out.strike_results(turn.tournament, tap.player, turn.now)
    if turn.confirms(confirm_striking(turn.scene, tap.player, change)):
        turn.apply(change)
        undo = turn.scene.button_for("button-restore-results", actions.RestoreResults(tap.player))
        turn.conclude(Screen(turn.scene.html("results-struck", player=tap.player), [[undo]]))


def restore_results(turn: Turn, tap: actions.RestoreResults) -> None:
    change = striking_out.restore_results(turn.tournament, tap.player, turn.now)
    if turn.confirms(confirm_restoring(turn.scene, tap.player, change)):
        turn.apply(change)
        turn.conclude(turn.scene.html("results-restored", player=tap.player))


def tell_disqualified(event: events.Disqualified, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("you-are-disqualified"), Urgency.WARNING)
    yield _for_all(tournament, event.player, "disqualified", is_public=tournament.is_over)


def tell_requalified(event: events.DisqualificationTakenBack, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("requalified", player=event.player), Urgency.WARNING)
    yield _for_all(tournament, event.player, "requalified", is_public=tournament.is_over)


def tell_struck(event: events.ResultsStruck, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("your-results-are-struck"))
    yield _for_all(tournament, event.player, "results-struck", is_public=True)


def tell_restored(event: events.ResultsRestored, tournament: Tournament) -> Iterator[Notice]:
    yield Notice([event.player], saying("results-restored", player=event.player))
    yield _for_all(tournament, event.player, "results-restored", is_public=True)


def propose_striking(event: events.LeftEarly, tournament: Tournament) -> Iterator[Notice]:
    def question(scene: Scene) -> Preview:
        return confirm_striking(
            scene, event.player, striking_out.strike_results(tournament, event.player, scene.now)
        )

    yield Notice([Audience.REFEREES], question, Urgency.WARNING, asks_actor=True)


def _for_all(tournament: Tournament, player: Player, key: str, *, is_public: bool) -> Notice:
    """Tells the staff; with `is_public` everyone, as is due when points or announced places change."""
    readers: list[Player | Audience] = [Audience.REFEREES, Audience.ORGANISERS]
    if is_public:
        readers += [Audience.GROUP_CHAT, *(other for other in tournament.players_here if other != player)]
    return Notice(readers, saying(key, player=player), skips_actor=True)


def confirm_disqualifying(scene: Scene, player: Player, change: Change) -> Preview:
    has_play_left = not (scene.tournament.is_over or scene.tournament.is_out(player))
    text = lines(
        scene.html("disqualify-confirm", player=player),
        scene.html("disqualify-effect-playing") if has_play_left else None,
    )
    go_ahead = scene.button_for("button-disqualify-confirm", actions.Disqualify(player), "danger")
    return _question(scene, text, go_ahead, change)


def confirm_requalifying(scene: Scene, player: Player, change: Change) -> Preview:
    withdrawal = scene.tournament.entries[player].withdrawal
    returns = withdrawal and withdrawal.disqualification is Disqualification.WHILE_IN
    text = lines(
        scene.html("requalify-confirm", player=player),
        walkovers_back_note(scene, change),
        no_more_calls_note(scene) if returns else None,
    )
    go_ahead = scene.button_for("button-go-ahead", actions.TakeDisqualificationBack(player), "success")
    return _question(scene, text, go_ahead, change)


def confirm_striking(scene: Scene, player: Player, change: Change) -> Preview:
    matches = scene.tournament.matches_of(player)
    played = sum(match.was_played for match in matches)
    text = scene.html("strike-confirm", player=player, played=played, matches=len(matches))
    go_ahead = scene.button_for("button-strike-confirm", actions.StrikeResults(player), "success")
    return _question(scene, text, go_ahead, change, "button-results-stand")


def confirm_restoring(scene: Scene, player: Player, change: Change) -> Preview:
    go_ahead = scene.button_for("button-go-ahead", actions.RestoreResults(player), "success")
    return _question(scene, scene.html("restore-confirm", player=player), go_ahead, change)


def _question(
    scene: Scene, text: Markup, go_ahead: Button, change: Change, no_key: str = "button-cancel"
) -> Preview:
    """Adds the winners, if the change would decide them, and the matches that would fall."""
    text = paragraphs(text, new_winners_note(scene, change))
    return with_fallen(scene, yes_or_no(text, go_ahead, never_mind(scene, no_key)), change)


ROUTES = [
    command("disqualify", REFEREE, disqualify_command),
    button(actions.Disqualify, REFEREE, disqualify),
    button(actions.TakeDisqualificationBack, REFEREE, take_disqualification_back),
    button(actions.StrikeResults, REFEREE, strike_results),
    button(actions.RestoreResults, REFEREE, restore_results),
]
NOTICES = {
    events.Disqualified: tell_disqualified,
    events.DisqualificationTakenBack: tell_requalified,
    events.ResultsStruck: tell_struck,
    events.ResultsRestored: tell_restored,
    events.LeftEarly: propose_striking,
}
