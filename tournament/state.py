"""A tournament at one moment. Immutable: every rule returns a new one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from tournament.details import DETAILS, Detail
from tournament.entry import Entry, Player
from tournament.formats import RULES
from tournament.formats.plan import Draw
from tournament.formats.rules import FormatRules
from tournament.match import MAIN_FIELD, Match, MatchId
from tournament.prizes import PRIZES, FinalOrder, Jury, Podium, tally_of
from tournament.progress import Phase, Progress, Step
from tournament.ranking import Place, Ranking
from tournament.record import Record
from tournament.refusal import Reason, Refusal
from tournament.seeds import Seeds
from tournament.sets import Length
from tournament.settings import MAX_PLAYERS, Settings
from tournament.sheet_rows import RowAnswer
from tournament.stages.group import Group
from tournament.stages.playoff import Playoff
from tournament.stages.section import Section, derive_sections, with_match


@dataclass(frozen=True)
class Tournament:
    """All that is known of one tournament. Rules take one and return the next; nothing changes in place.

    Where a category plays apart, `divisions` gives each field as a tournament of its own. The whole then has
    the matches, groups and places of all, and the main field's format, playoff and podium.
    """

    id: int
    settings: Settings
    seeds: Seeds
    entries: Mapping[Player, Entry] = field(default_factory=dict)
    progress: Progress = field(default_factory=Progress)
    draw: Draw | None = None
    sections: tuple[Section, ...] = ()  # in the order of play; derived from the rest, and never stored

    @property
    def divisions(self) -> tuple["Tournament", ...]:
        """Each field as if it had the hall alone, the main one first. Mostly that is just this tournament."""
        return self._narrowed or (self,)

    @cached_property
    def _narrowed(self) -> tuple["Tournament", ...]:
        return tuple(map(self._narrowed_to, self.draw.parts)) if self.draw and self.draw.apart else ()

    def _narrowed_to(self, part: Draw) -> "Tournament":
        """Gives one field as a tournament. A field that has played all its matches has not ended early."""
        sections = tuple(section for section in self.sections if section.division == part.division)
        is_spared = self.progress.ended_early and sections[-1].is_played_out
        progress = replace(self.progress, ended_early=False) if is_spared else self.progress
        return replace(self, draw=part, sections=sections, progress=progress)

    @property
    def division_name(self) -> str:
        return self.draw.division if self.draw else MAIN_FIELD

    def division(self, name: str) -> "Tournament":
        """The field that this category plays in: its own, or else the main one."""
        return next((own for own in self.divisions if own.division_name == name), self.divisions[0])

    def division_of(self, player: Player) -> "Tournament":
        """The field that the player was drawn into, or else the one that they would join."""
        drawn_into = (own for own in self.divisions if own.is_drawn(player))
        return next(drawn_into, None) or self.division(self.entries[player].category)

    @cached_property
    def groups(self) -> Mapping[str, Group]:
        """The sections that are shown as tables."""
        return {section.name: section for section in self.sections if isinstance(section, Group)}

    @property
    def playoff(self) -> Playoff | None:
        """The section that is shown as a tree."""
        return next(
            (section for section in self.divisions[0].sections[-1:] if isinstance(section, Playoff)), None
        )

    @property
    def playoffs(self) -> list[Playoff]:
        """The trees of all fields."""
        return [section for section in self.sections if isinstance(section, Playoff)]

    @property
    def phase(self) -> Phase:
        done = self.progress.steps_done
        if self.progress.is_cancelled:
            return Phase.CANCELLED
        if self.podium:
            return Phase.FINISHED
        if self.draw:
            return Phase.PLAYING if Step.START in done else Phase.DRAWN
        if Step.OPEN_CHECK_IN in done and self.settings.check_in_opens:
            return Phase.CHECK_IN
        return Phase.CLOSED if Step.CLOSE_APPLICATIONS in done else Phase.APPLICATIONS

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.FINISHED, Phase.CANCELLED)

    @property
    def is_ending(self) -> bool:
        """Whether it only waits for its running matches."""
        return self.progress.ends_after_running

    @property
    def has_calls_to_come(self) -> bool:
        return not (self.is_over or self.is_ending)

    @property
    def is_paused(self) -> bool:
        return bool(self.progress.pauses) and self.progress.pauses[-1].until is None

    @cached_property
    def final_order(self) -> FinalOrder | None:
        """The places and the medals, once it is over in every field."""
        if self._narrowed:
            return self._narrowed[0].final_order if all(own.final_order for own in self._narrowed) else None
        is_played_out = bool(self.sections) and self.sections[-1].is_played_out
        if not (is_played_out or self.progress.ended_early):
            return None
        return self.jury.overall(self.ranking.final_tiers())

    @property
    def podium(self) -> Podium | None:
        """The first three (9.1), once it is over."""
        return self.final_order.podium if self.final_order else None

    @property
    def medallists(self) -> list[Player]:
        """Those on the podium of any field, once it is over in every field."""
        podiums = (own.podium or () for own in self.divisions if self.podium)
        return [player for podium in podiums for player in podium if player]

    @cached_property
    def places(self) -> Mapping[Player, Place]:
        """The final places that are settled, each within its player's field, best first."""
        if self._narrowed:
            return {player: place for own in self._narrowed for player, place in own.places.items()}
        return self.final_order.places if self.final_order else self.ranking.settled_places()

    @cached_property
    def ranking(self) -> Ranking:
        groups = list(self.divisions[0].groups.values())
        return Ranking(groups, self.playoff, self.entries, self.settings.points.level)

    @cached_property
    def jury(self) -> Jury:
        tallies = {p: tally_of(p, self.matches_of(p)) for p in (self.draw.everyone if self.draw else ())}
        return Jury(tallies, self.seeds, self.progress.ended_early)

    @cached_property
    def category_orders(self) -> Mapping[str, FinalOrder]:
        """The order within each category at the end. One with a field to itself has that podium instead."""
        if self.final_order is None:
            return {}
        main = self.divisions[0]
        # Someone with no category matters only among the medals: else a category's prizes would repeat those.
        leaders = {self.entries[p].category for p, place in main.places.items() if place.first <= PRIZES}
        in_main = leaders | ({self.entries[p].category for p in main.require_draw().players} - {""})
        return {
            category: main.jury.among(
                {p: place for p, place in main.places.items() if self.entries[p].category == category}
            )
            for category in self.settings.categories
            if self.division(category) is main and (main is self or in_main != {category})
        }

    @property
    def planned_settings(self) -> Settings:
        """The settings as they were before any cut."""
        planned_sets = self.progress.sets_before_cuts
        return self.settings.model_copy(update={"sets": planned_sets}) if planned_sets else self.settings

    @property
    def format_rules(self) -> FormatRules:
        return RULES[self.require_draw().format.kind]

    @property
    def accepted(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.is_accepted]

    @property
    def entrants(self) -> list[Player]:
        """Those who are accepted, and then the waiting list."""
        return [entry.number for entry in self.accepted + self.waiting_list]

    @property
    def players_here(self) -> list[Player]:
        """Those who were drawn and have not left."""
        return [entry.number for entry in self.accepted if self.is_drawn(entry.number)]

    @property
    def waiting_list(self) -> list[Entry]:
        waiting = (entry for entry in self.entries.values() if entry.is_active and not entry.is_accepted)
        return sorted(waiting, key=lambda entry: (entry.applied_at, entry.number))

    @property
    def present(self) -> list[Entry]:
        """Those whom a draw would take now."""
        if self.settings.check_in_opens is None:
            return self.accepted
        here = [entry for entry in self.accepted if entry.checked_in]
        unclaimed = max(0, (self.settings.max_players or MAX_PLAYERS) - len(here))
        return here + [entry for entry in self.waiting_list if entry.checked_in][:unclaimed]

    @property
    def next_number(self) -> Player:
        return Player(len(self.entries) + len(self.progress.merged) + 1)

    def lacking(self, detail: Detail) -> list[Entry]:
        """The active entries without this detail. There are none if it is not asked for."""
        entries = self.entries.values() if detail in self.settings.asked_details else ()
        return [entry for entry in entries if entry.is_active and not getattr(entry, detail)]

    @cached_property
    def kept_details(self) -> tuple[Detail, ...]:
        """What is asked for, and what was typed in before the organisers stopped asking for it."""
        typed = (detail for detail in DETAILS if not detail.is_chosen)
        given = {detail for detail in typed if any(getattr(e, detail) for e in self.entries.values())}
        return tuple(detail for detail in DETAILS if detail in given or detail in self.settings.used_details)

    @property
    def missing(self) -> list[Entry]:
        """The accepted entries that have not checked in or, after the draw, were not drawn."""
        if self.draw:
            return [entry for entry in self.accepted if not self.is_drawn(entry.number)]
        return [entry for entry in self.accepted if not entry.checked_in and self.settings.check_in_opens]

    @cached_property
    def shared_names(self) -> frozenset[str]:
        counts = Counter(entry.name for entry in self.entries.values() if not entry.is_taken_back)
        return frozenset(name for name, count in counts.items() if count > 1)

    @cached_property
    def running(self) -> Mapping[int, Match]:
        """The match at each busy table."""
        matches = (match for section in self.sections for match in section.running)
        return {match.call.table: match for match in matches if match.call}

    @property
    def waiting(self) -> list[Match]:
        """Every paired match that has neither a table nor a result."""
        return [match for section in self.sections for match in section.waiting]

    @property
    def up_next(self) -> list[Match]:
        """The queue. While the end is awaited, nobody is next; the turns are kept, in case play resumes."""
        if self.is_ending:
            return []
        queued = (self.find_match(match_id) for match_id in self.progress.up_next)
        return [match for match in queued if match and match.is_waiting]

    @property
    def open_tables(self) -> list[int]:
        return [n for n in range(1, self.settings.tables + 1) if n not in self.progress.closed_tables]

    @property
    def free_tables(self) -> list[int]:
        return [table for table in self.open_tables if table not in self.running]

    @property
    def busy_players(self) -> set[Player]:
        return {player for match in self.running.values() for player in match.known_players}

    def matches(self) -> Iterator[Match]:
        for section in self.sections:
            yield from section.matches

    @property
    def matches_in_all(self) -> int:
        known = sum(not match.is_dropped for match in self.matches())
        return known + sum(section.matches_to_come for section in self.sections)

    def is_out(self, player: Player) -> bool:
        """Whether the player was drawn, and has nothing left to play or to wait for."""
        group = self.group_of(player)
        may_go_on = group and (
            group.advance or group.matches_to_come or self.settings.tie_break == "deciders"
        )
        is_waiting = group and may_go_on and not group.qualification
        return self.is_drawn(player) and not is_waiting and not self.open_matches_of(player)

    def matches_of(self, player: Player) -> list[Match]:
        return [match for section in self.sections for match in section.by_player.get(player, ())]

    def open_matches_of(self, player: Player) -> list[Match]:
        return [match for match in self.matches_of(player) if match.is_open]

    def find_match(self, match_id: MatchId) -> Match | None:
        return next((section.by_id[match_id] for section in self.sections if match_id in section.by_id), None)

    def still_here(self, players: Iterable[Player]) -> list[Player]:
        return [player for player in players if self.entries[player].is_active]

    def is_dropped(self, match: Match) -> bool:
        return Record({}, self.entries, self.progress.ended_early).is_dropped(match)

    def is_drawn(self, player: Player) -> bool:
        return self.draw is not None and player in self.draw.everyone

    def length_of(self, match: Match) -> Length:
        return self.settings.length_of(match.stage)

    def running_match_of(self, player: Player) -> Match | None:
        return next((match for match in self.running.values() if player in match.players), None)

    def group_of(self, player: Player) -> Group | None:
        return next((group for group in self.groups.values() if player in group.members), None)

    def entry(self, player: Player) -> Entry:
        if player not in self.entries:
            raise Refusal(Reason.UNKNOWN_PLAYER, query=str(player))
        return self.entries[player]

    def after_merges(self, player: Player) -> Player:
        """The number under which this player is entered now."""
        for given_up, kept in self.progress.merged:
            player = kept if player == given_up else player
        return player

    def entry_of_account(self, telegram_id: int) -> Entry | None:
        return next((entry for entry in self.entries.values() if entry.telegram_id == telegram_id), None)

    def require_draw(self) -> Draw:
        if self.draw is None:
            raise Refusal(Reason.NOT_DRAWN)
        return self.draw

    def require_playoff(self) -> Playoff:
        if self.playoff is None:
            raise Refusal(Reason.NO_PLAYOFF if self.draw else Reason.NOT_DRAWN)
        return self.playoff

    def refuse_if_cancelled(self) -> None:
        if self.progress.is_cancelled:
            raise Refusal(Reason.CANCELLED)

    def refuse_if_over(self) -> None:
        self.refuse_if_cancelled()
        if self.podium:
            raise Refusal(Reason.FINISHED)

    def refuse_if_ending(self) -> None:
        """Refuses what would need a further call, while the tournament only waits for its running matches."""
        if self.is_ending:
            raise Refusal(Reason.END_AWAITED)

    def with_entries(self, *entries: Entry) -> "Tournament":
        return replace(self, entries={**self.entries, **{entry.number: entry for entry in entries}})

    def with_steps_done(self, *steps: Step) -> "Tournament":
        return replace(
            self, progress=replace(self.progress, steps_done=self.progress.steps_done | set(steps))
        )

    def with_sheet_answers(self, answers: Iterable[RowAnswer]) -> "Tournament":
        return replace(self, progress=replace(self.progress, sheet_answers=tuple(answers)))

    def with_next_serial(self) -> "Tournament":
        return replace(self, progress=replace(self.progress, serial=self.progress.serial + 1))

    def with_match(self, match: Match) -> "Tournament":
        own = self.division(match.division)
        sections = with_match(own.sections, match, self._record({}, own.require_draw()))
        return replace(self, sections=self._sections_with(match.division, sections))

    def with_division(self, changed: "Tournament") -> "Tournament":
        """Takes in the draw and the sections of one of `divisions`, after a change of its format or pairs."""
        sections = self._sections_with(changed.division_name, changed.sections)
        return replace(self, draw=self.require_draw().with_part(changed.require_draw()), sections=sections)

    def _sections_with(self, division: str, sections: tuple[Section, ...]) -> tuple[Section, ...]:
        return sum((sections if d.division_name == division else d.sections for d in self.divisions), ())

    def derived_from(self, matches: Mapping[MatchId, Match]) -> "Tournament":
        """Derives every section afresh from the draw, the entries and these matches."""
        if self.draw is None:
            return self
        sections: tuple[Section, ...] = ()
        for part in self.draw.parts:
            stages = RULES[part.format.kind].stages(part, self.settings, self.seeds)
            sections += derive_sections(stages, self._record(matches, part))
        return replace(self, sections=sections)

    def _record(self, matches: Mapping[MatchId, Match], part: Draw) -> Record:
        return Record(matches, self.entries, self.progress.ended_early, part.division, part.letter)

    def rederived(self) -> "Tournament":
        return self.derived_from({match.id: match for match in self.matches()})

    def with_pairings(self) -> "Tournament":
        """The tournament with its next round paired, if the format pairs as it goes and one is due."""
        if self.draw is None or self.progress.ended_early or self.is_ending:
            return self
        draw = self.draw
        for own in self.divisions:
            draw = draw.with_part(
                own.format_rules.with_pairings(own.require_draw(), own.sections, self.entries)
            )
        return self if draw == self.draw else replace(self, draw=draw).rederived()
