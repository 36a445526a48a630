"""Keeps the club in step with its current tournament: who each entry is, and in the end their places.

An entry is the regular with its Telegram account, or else the only one with its name. Two accounts are two
people. Anyone else becomes a new regular, and the staff can merge them: that is safer than a guess.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tournament.change import Change
from tournament.club.events import StageCounted
from tournament.club.history import ClubStage, placings_of
from tournament.club.regular import REMEMBERED, Regular, RegularId, remembered
from tournament.club.state import Club
from tournament.details import NAME, Details, blanks
from tournament.entry import Admission, Entry, Player
from tournament.identity import is_alike
from tournament.state import Tournament
from tournament.text import fold


def recognise(club: Club, before: Tournament | None, change: Change) -> tuple[Club, Change]:
    """Follows one change of the current tournament. A new entry gains what is known of its regular."""
    after = change.tournament
    if before is None or before.id != after.id:
        return in_step(club, None, after), change
    old, club = club.stage_of(after.id), in_step(club, before, after)
    news = tuple(_season_news(old, club.stage_of(after.id)))
    return club, Change(_with_what_is_remembered(club, before, after), change.events + news)


def _season_news(old: ClubStage | None, new: ClubStage | None) -> Iterator[StageCounted]:
    if old and new and new.counts and new.placings != old.placings:
        yield StageCounted(is_correction=bool(old.placings))


def in_step(club: Club, before: Tournament | None, after: Tournament) -> Club:
    """Brings the club's record of this tournament up to date: who its entries are, and their places.

    `before` is the same tournament as the club last saw it, or None if it has not seen it.
    """
    settings, stage = after.settings, club.stage_of(after.id)
    if stage is None and not settings.keeps_regulars:
        return club
    day = settings.starts_at.astimezone(settings.zone).date()
    stage = stage or ClubStage(club.next_stage_id, settings.name, day, tournament_id=after.id)
    stage = replace(stage, title=settings.name, day=day, season=settings.season)
    if not settings.keeps_regulars:
        return club.with_stages(replace(stage, entrants={}, placings=())).without_strays(stage.regulars)
    roll = _Roll(club, stage, after)
    if before is None or not before.settings.keeps_regulars:
        roll.call({})
    elif after.entries is not before.entries or after.draw is not before.draw:
        roll.call(dict(before.entries))
    now = replace(stage, entrants=roll.entrants, placings=placings_of(after, roll.entrants))
    return roll.club.with_stages(now).without_strays(stage.regulars - now.regulars)


def _with_what_is_remembered(club: Club, before: Tournament, after: Tournament) -> Tournament:
    stage = club.stage_of(after.id)
    if stage is None or after.entries is before.entries:
        return after
    new = [(after.entries[p], club.regulars[r]) for p, r in stage.entrants.items() if p not in before.entries]
    return (
        after.with_entries(*(_completed(entry, regular, after) for entry, regular in new)) if new else after
    )


def as_entered_in(tournament: Tournament, regular: Regular) -> Details:
    """Gives a regular's details, without those that this tournament does not use or offer."""
    settings, details = tournament.settings, regular.details
    unused = [d for d in REMEMBERED if d not in settings.used_details]
    gone = [d for d in REMEMBERED if d.is_chosen and getattr(details, d) not in settings.choices_for(d)]
    return replace(details, **blanks(unused + gone))


def as_remembered(club: Club, tournament: Tournament, typed: Details) -> Details:
    """Adds the diacritics and the category to what the staff typed, if it names just one regular."""
    stage = club.stage_of(tournament.id)
    if stage is None or not tournament.settings.keeps_regulars:
        return typed
    entered = {regular for player, regular in stage.entrants.items() if tournament.entries[player].is_active}
    found = club.called(typed, entered)
    if len(found) != 1:
        return typed
    known = as_entered_in(tournament, found[0])
    name = known.name if _is_better_spelling(known.name, typed.name) else typed.name
    return replace(typed.filled_from(known), name=name)


def _completed(entry: Entry, regular: Regular, tournament: Tournament) -> Entry:
    known = as_entered_in(tournament, regular)
    if entry.telegram_id:  # they were asked, and may have chosen no category
        known = replace(known, **blanks(d for d in REMEMBERED if d.is_chosen))
    elif regular.telegram_id and not tournament.entry_of_account(regular.telegram_id):
        entry = replace(entry, telegram_id=regular.telegram_id)
    return entry.with_details(entry.details.filled_from(known))


class _Roll:
    """Works out which regular each entry is, and what the regulars learn from their entries."""

    def __init__(self, club: Club, stage: ClubStage, tournament: Tournament) -> None:
        self.club = club
        self.entrants = dict(stage.entrants)
        self._stage, self._tournament = stage, tournament

    def call(self, earlier: dict[Player, Entry]) -> None:
        entries = self._tournament.entries
        for given_up in self.entrants.keys() - entries.keys():
            if (regular := self.entrants.pop(given_up)) in self._veterans:
                kept = self._tournament.after_merges(given_up)
                self.entrants[kept] = (
                    known if (known := self.entrants.get(kept)) in self._veterans else regular
                )
        # Accounts go first, so that a namesake without one cannot take their regular.
        for entry in sorted(entries.values(), key=lambda entry: entry.telegram_id is None):
            self._follow(entry, earlier.get(entry.number))

    @cached_property
    def _veterans(self) -> set[RegularId]:
        """The regulars who are known from another stage."""
        return {
            r for stage in self.club.stages.values() if stage.id != self._stage.id for r in stage.regulars
        }

    def _follow(self, entry: Entry, earlier: Entry | None) -> None:
        player, is_drawn = entry.number, self._tournament.is_drawn(entry.number)
        own = self.club.regulars[self.entrants[player]] if player in self.entrants else None
        has_come = earlier and (entry.is_active > earlier.is_active or entry.checked_in > earlier.checked_in)
        if own and has_come and own.id in self._taken_besides(player):
            own = None  # another entry became this regular meanwhile, so these are two people
        if not is_drawn and (entry.is_erased or entry.admission is Admission.REJECTED):
            self.entrants.pop(player, None)
        elif entry.is_erased:
            self._link(player, own or Regular.erased(self.club.next_regular_id))
        elif own or entry.is_active or is_drawn:
            is_recast = earlier and (entry.name, entry.telegram_id) != (earlier.name, earlier.telegram_id)
            regular = self._recognise(entry, own) if own is None or is_recast else own
            is_same = own is not None and regular.id == own.id
            regular = _taught(regular, entry, earlier if is_same else None)
            self._link(player, self._with_account(regular, entry, earlier))

    def _recognise(self, entry: Entry, own: Regular | None) -> Regular:
        """Finds or makes an entry's regular. `own` is who it was, before its name or its account changed."""
        taken = self._taken_besides(entry.number)
        holder = self.club.regular_of_account(entry.telegram_id) if entry.telegram_id else None
        if holder and holder.id not in taken:
            return holder
        if entry.telegram_id:
            taken |= {r.id for r in self.club.regulars.values() if r.telegram_id}
        is_newcomer = own is not None and own.id not in self._veterans
        namesakes = self.club.called(entry.details, taken | {own.id} if own and is_newcomer else taken)
        if own and own in namesakes:
            return own
        if len(namesakes) == 1:
            return namesakes[0]
        if own and (is_newcomer or is_alike(own.name, entry.name)):
            return own
        return Regular(self.club.next_regular_id, remembered(entry.details))

    def _with_account(self, regular: Regular, entry: Entry, earlier: Entry | None) -> Regular:
        """Gives the regular their entry's Telegram account, if it can be trusted.

        An account that only gave a known name is trusted once the staff have seen its player drawn.
        Otherwise anyone could apply under a regular's name, and erase that regular with /forgetme.
        """
        if earlier and earlier.telegram_id == regular.telegram_id != entry.telegram_id:
            regular = replace(regular, telegram_id=None)
        if regular.telegram_id or not entry.telegram_id or self.club.regular_of_account(entry.telegram_id):
            return regular
        was_attached = earlier is not None and earlier.telegram_id is None
        is_trusted = (
            was_attached or self._tournament.is_drawn(entry.number) or regular.id not in self._veterans
        )
        return replace(regular, telegram_id=entry.telegram_id) if is_trusted else regular

    def _link(self, player: Player, regular: Regular) -> None:
        self.entrants[player] = regular.id
        self.club = self.club.with_regulars(regular)

    def _taken_besides(self, player: Player) -> set[RegularId]:
        """Lists the regulars of the others who take part. A withdrawn entry may share one with a later."""
        tournament = self._tournament
        others = (other for other in self.entrants if other != player)
        return {self.entrants[p] for p in others if tournament.entries[p].is_active or tournament.is_drawn(p)}


def _taught(regular: Regular, entry: Entry, earlier: Entry | None) -> Regular:
    """Gives the regular what a new entry says of them, or what was just changed in their entry."""
    if entry is earlier:
        return regular
    if earlier:
        news = {d: getattr(entry, d) for d in REMEMBERED if getattr(entry, d) != getattr(earlier, d)}
    else:
        news = {d: getattr(entry, d) for d in REMEMBERED if getattr(entry, d)}
        if not _is_better_spelling(entry.name, regular.name):
            del news[NAME]
    is_back = entry.is_active and not (earlier and earlier.is_active)
    regular = regular.renamed(news.get(NAME, regular.name))
    return replace(regular, details=replace(regular.details, **news), is_listed=regular.is_listed or is_back)


def _is_better_spelling(new: str, old: str) -> bool:
    """Whether it is the same name with the diacritics that the old one lacks."""
    return fold(new) == fold(old) and old.isascii() and not new.isascii()
