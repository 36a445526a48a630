"""Watches every tap and text, with a book of its own on which previews are still open."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from handlers.chat.routing import ACTIONS
from handlers.regulars.buttons import EnterRegular, MarkRegularPaid, TakeOutRegular
from storage.log import load_log
from storage.snapshot import Role
from tournament import events
from tournament.club.events import PlaceAmended, RegularErased, RegularsMerged
from tournament.entry import Leaving
from tournament.playing_apart import fields_to_draw
from tournament.rules.shortening import plan_of
from tournament.state import Tournament
from views.actions import Answer, Confirmation
from views.button_data import Tap

TEN_MINUTES = timedelta(minutes=10)

# What cannot be undone, each with the facts that whoever confirmed it must have seen as they are.
IRREVERSIBLE = {
    events.Created: lambda t, _: t and t.id,
    events.Cancelled: lambda t, _: (t.id, t.phase),
    events.Drawn: lambda t, _: (
        t.id,
        bool(t.draw),
        t.settings.format if t.draw is None else None,
        len(t.present),
        list(fields_to_draw(t)),
    ),
    events.DrawTakenBack: lambda t, _: t.draw,
    events.PlayStarted: lambda t, _: t.draw,
    events.Announced: lambda t, _: t.id,
    events.Withdrew: lambda t, e: (t.entries[e.player].applied_at, t.group_of(e.player) is None),
    events.AskedToLeave: lambda t, e: t.running_match_of(e.player) is None,
    events.Reinstated: lambda t, e: t.entries[e.player].withdrawal,
    events.Disqualified: lambda t, e: t.entries[e.player].applied_at,
    events.ResultsStruck: lambda t, e: t.entries[e.player].applied_at,
    events.Unlinked: lambda t, e: t.entries[e.player].telegram_id,
    events.ResultCorrected: lambda t, e: t.find_match(e.match.id).result,
    events.JoinedGroup: lambda t, e: e.player in t.entries and t.entries[e.player].applied_at,
    events.Merged: lambda t, e: (t.entries[e.player].details, t.entries[e.given_up].details),
    events.Shortened: lambda t, _: (plan_of(t).formats, t.settings.sets),
    events.RoundAdded: lambda t, e: t.division(e.division).draw.format,
    events.EndedEarly: lambda t, _: t.id,
    events.EndTakenBack: lambda t, _: t.id,
    events.Forgotten: lambda t, e: t.id,
    **dict.fromkeys((RegularsMerged, RegularErased, PlaceAmended), lambda t, _: t.id),
}
SPELLED_OUT = {
    **dict.fromkeys(("add", "checkin"), events.JoinedGroup),
    **dict.fromkeys(("undo", "correct"), events.ResultCorrected),
    # Before the draw, a name on the list of regulars is a switch.
    TakeOutRegular.code: events.Withdrew,
    **dict.fromkeys((EnterRegular.code, MarkRegularPaid.code), events.Reinstated),
}


@dataclass
class OpenPreview:
    person: int
    shown_at: datetime
    tournament: Tournament | None  # as it was then


class Witness:
    def __init__(self, harness):
        self.harness = harness
        self.lapsed_taps = 0
        self.confirmed = set()  # kinds of event
        self.redeemed = set()  # kinds of button that took effect
        self._open = {}  # by token
        self._known = set()

    def note_offers(self):
        for person in self._snapshot.people.values():
            for token in {offer.token for offer in person.offers} - self._known:
                self._known.add(token)
                self._open[token] = OpenPreview(person.telegram_id, self.harness.clock.now(), self.harness.t)

    async def watch(self, person, act, *, typed="", tapped=None):
        tap = (
            Tap.parse(tapped, ACTIONS)
            if tapped
            else self._tap_for_yes(person)
            if typed in ("yes", "jā")
            else None
        )
        token = tap.token if tap else None
        preview = self._open.get(token)
        is_open = (
            preview
            and preview.person == person.id
            and self.harness.clock.now() - preview.shown_at <= TEN_MINUTES
        )
        before, logged = self._snapshot, await self._log_length()
        act()
        await self.harness.stage.idle()  # the clock stands still, so whatever happens is this person's doing
        self.note_offers()
        if not is_open and tap and (issubclass(tap.kind, Confirmation) or (tap.kind is Answer and token)):
            self.lapsed_taps += 1
            assert _all_that_matters(self._snapshot) == _all_that_matters(before), (
                f"lapsed, yet took effect: {tap}"
            )
        for event in await self._deeds_since(logged, before, person):
            if isinstance(event, events.ResultEntered) and before.people[person.id].role is Role.ANYONE:
                _check_players_result(before.tournament, person, event.match)
            is_in_trial = self._snapshot.deployment.trial_host is not None  # all of which is erased
            if (
                type(event) in IRREVERSIBLE
                and not is_in_trial
                and not _was_confirmed_in_mid_set(before.tournament, event)
                and not self._needs_no_preview(event, typed, tap)
            ):
                assert is_open, f"{event} was not confirmed: {tapped or typed}"
                facts = IRREVERSIBLE[type(event)]
                assert facts(preview.tournament, event) == facts(before.tournament, event), (
                    f"{event} was confirmed against a preview that no longer held"
                )
                self.confirmed.add(type(event))
        if is_open and _all_that_matters(self._snapshot) != _all_that_matters(before):
            self.redeemed.add(tap.kind)
            del self._open[token]
        if typed == "/cancel":
            self._open = {key: kept for key, kept in self._open.items() if kept.person != person.id}

    @property
    def _snapshot(self):
        return self.harness.bot.store.snapshot

    def _tap_for_yes(self, person):
        known = self._snapshot.people.get(person.id)
        offers = (offer for offer in (known.offers if known else ()) if offer.chat_id == person.id)
        return next(
            (replace(Tap.parse(offer.yes, ACTIONS), token=offer.token) for offer in offers if offer.yes), None
        )

    @staticmethod
    def _needs_no_preview(event, typed, tap):
        """A command that spells the deed out, or taking back one's own last entry."""
        command = tap.kind.code if tap else typed.partition(" ")[0].removeprefix("/")
        return SPELLED_OUT.get(command) is type(event)

    async def _log_length(self):
        async with self.harness.bot.store.reading() as connection:
            return (await connection.execute_fetchall("SELECT count(*) FROM log"))[0][0]

    async def _deeds_since(self, logged, before, person):
        """Not what follows by itself, such as the erasure that someone else had asked for."""
        count, actor = await self._log_length() - logged, before.people.get(person.id)
        if count <= 0 or not (actor and self.harness.t):
            return []
        async with self.harness.bot.store.reading() as connection:
            lines = await load_log(connection, self.harness.t.id, hide=(), skip=0, limit=count)
        return [line.event for line in lines if line.actor == actor.id]


def _was_confirmed_in_mid_set(before, event):
    """An erasure waits for the end of the match, which the player's own result may bring about."""
    return isinstance(event, events.Forgotten) and before.entries[event.player].leaving is Leaving.ERASE


def _check_players_result(before, person, match):
    """A player's word enters only their own loss, or the very result that their opponent sent."""
    player, outcome = before.entry_of_account(person.id).number, match.result.outcome
    sent = before.find_match(match.id).proposal
    assert before.settings.players_report
    assert player in match.players
    assert match.loser == player or (sent.by, sent.outcome) == (match.opponent_of(player), outcome)


def _all_that_matters(snapshot):
    staff = {person.telegram_id: person.role for person in snapshot.staff()}
    return snapshot.tournament, staff, snapshot.announcements, snapshot.club
