"""A student claims an entry that a guest has, and an organiser agrees, refuses or takes it back."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from handlers.app.delivery import deliver
from handlers.app.notice import Audience, Notice, saying
from handlers.app.transaction import Transaction
from handlers.chat.routes import ORGANISER, button
from handlers.chat.turn import Turn
from storage.snapshot import Person
from tournament import events
from tournament.details import Details
from tournament.entry import Player
from tournament.identity import entries_of
from tournament.match import PersonId
from tournament.refusal import Refusal
from tournament.rules import applications
from tournament.state import Tournament
from views import actions
from views.actions import Confirmation
from views.chat.details import beside_name
from views.chat.status import linked_key, with_status
from views.chat_reason import ChatReason
from views.preview import Preview, yes_or_no
from views.refusals import refusal_words
from views.scene import Scene
from views.screen import lines


class Link(Confirmation, code="link"):
    player: Player
    claimant: PersonId


class NotTheSame(Confirmation, code="not_the_same"):
    player: Player
    claimant: PersonId


def link(turn: Turn, tap: Link) -> None:
    """Approves a claim to a guest's entry."""
    claimant, claimed = _claim_of(turn, tap)
    change = applications.link(turn.tournament, tap.player, claimant.telegram_id, claimed=claimed)
    if turn.confirms(confirm_link(turn.scene, tap.player, claimant.id, claimed)):
        turn.apply(change)
        turn.transaction.save(replace(turn.transaction.person(claimant.telegram_id), claim=None))
        entry = turn.tournament.entry(tap.player)
        turn.transaction.tell(
            claimant.telegram_id, partial(with_status, key=linked_key(entry), player=tap.player)
        )
        turn.reply("link-done" if entry.is_active else "link-done-but-out", player=tap.player)


def refuse_claim(turn: Turn, tap: NotTheSame) -> None:
    """Asks about the next guest who fits. With none left, enters the claimant, dated from their claim."""
    claimant, claimed = _claim_of(turn, tap)
    if not turn.confirms(confirm_link(turn.scene, tap.player, claimant.id, claimed)):
        return
    account, claim = claimant.telegram_id, claimant.claim
    assert claim
    if other := _next_guest(turn.tournament, tap.player, claim.details):
        turn.reply("claim-not-this-one", player=tap.player)
        _pass_on(turn.transaction, turn.transaction.person(account), other)
        return
    turn.transaction.save(replace(turn.transaction.person(account), claim=None))
    try:
        turn.apply(applications.apply(turn.tournament, claim.details, account, claim.made_at))
    except Refusal as refusal:
        turn.transaction.tell(account, partial(claim_refused, refusal=refusal))
        turn.reply("claim-refused")
    else:
        player = turn.tournament.entry_of_account(account)
        assert player
        turn.transaction.tell(account, lambda scene: with_status(scene, "apply-own-entry", player.number))
        turn.reply("claim-entered-apart", number=player.number)


def pass_on_rival_claims(event: events.Linked, transaction: Transaction) -> None:
    """Turns the other claims to an entry that is now taken into claims to its next namesake."""
    tournament = transaction.tournament
    owner = tournament.entries[event.player].telegram_id
    for person in list(transaction.snapshot.people.values()):
        claim = person.claim
        if claim and claim.player == event.player and person.telegram_id != owner:
            other = _next_guest(tournament, event.player, claim.details)
            if other:
                _pass_on(transaction, person, other)


def enter_those_whose_guest_was_taken_back(transaction: Transaction) -> None:
    """Treats an application as if the mistaken tap on a regular, which made it a claim, had never been."""
    for person in list(transaction.snapshot.people.values()):
        claim, tournament = person.claim, transaction.tournament
        guest = tournament.entries.get(claim.player) if claim else None
        if not (claim and guest and guest.withdrawal and guest.withdrawal.is_tap_taken_back):
            continue
        if other := _next_guest(tournament, guest.number, claim.details):
            _pass_on(transaction, person, other)
            continue
        with suppress(Refusal):  # then the question stays with the organisers
            _enter_claimant(transaction, person)


def _enter_claimant(transaction: Transaction, claimant: Person) -> None:
    account, claim = claimant.telegram_id, claimant.claim
    assert claim
    transaction.apply(
        applications.apply(transaction.tournament, claim.details, account, claim.made_at), claimant.id
    )
    transaction.save(replace(claimant, claim=None))
    entry = transaction.tournament.entry_of_account(account)
    assert entry
    transaction.tell(account, partial(with_status, key="apply-guest-taken-back", player=entry.number))
    news = saying("claim-guest-taken-back", name=entry.name, number=entry.number)
    deliver(transaction, [(Notice([Audience.ORGANISERS], news), None)])


def _pass_on(transaction: Transaction, claimant: Person, guest: Player) -> None:
    assert claimant.claim
    transaction.save(replace(claimant, claim=replace(claimant.claim, player=guest)))
    question = partial(confirm_link, player=guest, claimant=claimant.id, claimed=claimant.claim.details)
    deliver(transaction, [(Notice([Audience.ORGANISERS], question), None)])


def _next_guest(tournament: Tournament, after: Player, claimed: Details) -> Player | None:
    """Finds a later guest whom the claim fits too, as a namesake does."""
    fitting = entries_of(claimed, tournament.entries.values())
    return min(
        (e.number for e in fitting if e.number > after and e.is_active and not e.telegram_id), default=None
    )


def _claim_of(turn: Turn, tap: Link | NotTheSame) -> tuple[Person, Details | None]:
    snapshot = turn.transaction.snapshot
    claimant = snapshot.person_numbered(tap.claimant)
    if claimant and claimant.claim and claimant.claim.player == tap.player:
        return claimant, claimant.claim.details
    if claimant and claimant.id <= snapshot.inheritance.people and isinstance(tap, Link):
        return claimant, None
    raise Refusal(ChatReason.QUESTION_CLOSED)


def unlink(turn: Turn, tap: actions.Unlink) -> None:
    account = turn.tournament.entry(tap.player).telegram_id
    change = applications.unlink(turn.tournament, tap.player)
    if account and turn.confirms(confirm_unlink(turn.scene, tap.player)):
        turn.apply(change)
        turn.transaction.tell(account, saying("entry-unlinked"))
        turn.reply("unlink-done", player=tap.player)


def ask_again_about_claims(event: events.Event, transaction: Transaction) -> None:
    """Repeats the open claims, since a claimant can neither check in nor be called until one is answered."""
    for person in transaction.snapshot.people.values():
        guest = transaction.tournament.entries.get(person.claim.player) if person.claim else None
        if person.claim and guest and guest.is_active and guest.telegram_id is None:
            question = partial(
                confirm_link, player=guest.number, claimant=person.id, claimed=person.claim.details
            )
            deliver(transaction, [(Notice([Audience.ORGANISERS], question), None)])


def confirm_link(scene: Scene, player: Player, claimant: PersonId, claimed: Details | None) -> Preview:
    """Asks an organiser about a claim. `claimed` is None for one from format 1, which kept no details."""
    if claimed is None:
        text = scene.html("entry-claimed-earlier", player=player)
    else:
        other = _next_guest(scene.tournament, player, claimed)
        text = lines(
            _claim_words(scene, player, claimed),
            scene.html("claim-fits-another", player=other) if other else None,
        )
    link = scene.button_for("button-link", Link(player, claimant), "success")
    someone_else = scene.button_for("button-not-the-same", NotTheSame(player, claimant))
    return Preview(text, [[link], [someone_else]], link, rests_on=[f"{text} {claimant}"])


def _claim_words(scene: Scene, player: Player, claimed: Details) -> Markup:
    student_id = claimed.student_id
    has_its_id = student_id is not None and student_id == scene.tournament.entries[player].student_id
    facts = beside_name(scene, replace(claimed, student_id=None) if has_its_id else claimed)
    aside = f" ({', '.join(facts.values())})" if facts else ""
    if has_its_id:
        return scene.html(
            "entry-claimed", player=player, name=claimed.name, aside=aside, student_id=student_id
        )
    return scene.html("entry-claimed-by-name", player=player, name=claimed.name, aside=aside)


def claim_refused(scene: Scene, refusal: Refusal) -> Markup:
    return lines(scene.html("apply-claim-refused"), refusal_words(scene, refusal))


def confirm_unlink(scene: Scene, player: Player) -> Preview:
    detach = scene.button_for("button-unlink", actions.Unlink(player), "danger")
    cancel = scene.button_for("button-cancel", actions.Decline())
    account = f"{player} {scene.tournament.entries[player].telegram_id}"
    return yes_or_no(scene.html("unlink-confirm", player=player), detach, cancel, [account])


ROUTES = [
    button(Link, ORGANISER, link),
    button(NotTheSame, ORGANISER, refuse_claim),
    button(actions.Unlink, ORGANISER, unlink),
]
REACTIONS = {
    events.Linked: pass_on_rival_claims,
    events.ApplicationsClosed: ask_again_about_claims,
    events.CheckInOpened: ask_again_about_claims,
}
