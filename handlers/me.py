"""/me and /start: where a person stands, and what comes next for them."""

from markupsafe import Markup

from handlers.app import invitations
from handlers.app.notice import saying
from handlers.chat.menus import FINISHED, UNFINISHED, InMenu
from handlers.chat.routes import ANYONE, ORGANISER, bare, command
from handlers.chat.turn import Turn
from handlers.check_in import check_oneself_in
from scheduling.forecast import next_call
from storage.snapshot import Role
from tournament.entry import Entry, Player
from tournament.prospects import prospect
from tournament.refusal import Refusal
from tournament.rules import applications
from tournament.rules.calls import is_on_break
from tournament.stages.group import Group
from tournament.state import Phase
from views import actions
from views.chat import about
from views.chat.status import (
    at_table,
    check_in_key,
    entry_status,
    i_lost_keys,
    player_buttons,
    withdrawn_words,
)
from views.chat_reason import ChatReason
from views.formats import credit_words, place_words, points_and_credit
from views.outcomes import result_words, tie_words
from views.scene import CHECK_IN_PREFIX, Scene
from views.screen import Button, Screen, lines, paragraphs


def show_me(turn: Turn) -> None:
    entry = turn.entry
    turn.show(me(turn.scene, entry) if entry else about.welcome(turn.scene))


def start(turn: Turn, text: str) -> None:
    if text.startswith(invitations.PREFIX):
        _accept_invitation(turn, text.removeprefix(invitations.PREFIX))
    elif text.startswith(CHECK_IN_PREFIX):
        check_oneself_in(turn, text.removeprefix(CHECK_IN_PREFIX))
    elif turn.role is Role.ANYONE:
        show_me(turn)
    else:
        tournament = turn.transaction.snapshot.tournament
        if tournament and (turn.entry or applications.takes_applications(tournament, turn.now)):
            show_me(turn)  # staff may play too
        _greet_staff(turn)


def _accept_invitation(turn: Turn, secret: str) -> None:
    invitation = invitations.spend(turn.transaction, secret)
    if invitation.guest:
        tournament_id, player = invitation.guest
        if tournament_id != turn.tournament.id:
            raise Refusal(ChatReason.INVITATION_SPENT)
        turn.apply(applications.link(turn.tournament, player, turn.origin.telegram_id))
        turn.reply("apply-linked")
        turn.send(me(turn.scene, turn.own_entry))
    elif turn.role >= invitation.role:
        raise Refusal(ChatReason.ALREADY_STAFF)  # which leaves the link unspent, for whom it was meant
    else:
        invitations.grant(turn.transaction, turn.origin.telegram_id, invitation.role, turn.me.id)
        _greet_staff(turn)
        if issuer := invitation.issued_by:
            turn.transaction.tell(
                issuer, saying("staff-joined", name=turn.origin.name, role=invitation.role.name.lower())
            )


def _greet_staff(turn: Turn) -> None:
    if turn.role is Role.REFEREE:
        turn.reply("welcome-referee")
    else:
        turn.reply("welcome-organiser" if turn.transaction.snapshot.tournament else "welcome-first-organiser")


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


ROUTES = [
    command("start", ANYONE, start),
    command("me", ANYONE, bare(show_me), menu=InMenu(UNFINISHED | FINISHED, up_to=ORGANISER, leads=True)),
]
