"""Which passages there are, under which topics, and when each applies."""

from dataclasses import dataclass, replace
from enum import StrEnum

from handlers.rulebook.rule_context import Trait


class Source(StrEnum):
    """Whose word a passage is. The value is the key of the message that marks it so."""

    REGULATION = "rules-clause"
    READING = "rules-reading"  # where we take a clause otherwise than it is written
    CHANGE = "rules-change"  # where the organisers chose otherwise (10.1)
    HOUSE = "rules-house-rule"


@dataclass(frozen=True, slots=True)
class Passage:
    key: str
    clauses: str  # as shown: "7.3", or "6.1, 6.2"
    source: Source = Source.REGULATION
    when: Trait | None = None  # any one of them is enough
    unless: Trait | None = None

    def applies(self, traits: Trait) -> bool:
        return bool(self.when is None or self.when & traits) and not (self.unless and self.unless & traits)

    def concerns(self, clause: str) -> bool:
        """Whether the passage is about this clause, a part of it, or a clause that contains it."""
        asked = f"{clause}."
        own = (f"{number}." for number in self.clauses.split(", "))
        return any(number.startswith(asked) or asked.startswith(number) for number in own)


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    passages: tuple[Passage, ...]

    @property
    def title_key(self) -> str:
        return f"rules-title-{self.id}"

    @property
    def keywords_key(self) -> str:
        return f"rules-keywords-{self.id}"


def _regulation(*clauses: str, when: Trait | None = None) -> list[Passage]:
    return [Passage(f"rules-{clause.replace('.', '-')}", clause, when=when) for clause in clauses]


def _house(key: str, clauses: str, when: Trait | None = None, unless: Trait | None = None) -> Passage:
    return Passage(key, clauses, Source.HOUSE, when, unless)


def _changed(key: str, clauses: str, when: Trait, unless: Trait | None = None) -> Passage:
    return Passage(key, clauses, Source.CHANGE, when, unless)


def _reading(key: str, clauses: str) -> Passage:
    """Makes a passage on how we read a clause. Only students see it: a club has no use for the wording."""
    return Passage(key, clauses, Source.READING, Trait.STUDENTS)


def _topic(id_: str, *passages: Passage) -> Topic:
    return Topic(id_, passages)


TOPICS = (
    _topic(
        "setup",
        *_regulation("7.1", "7.3", "7.4"),
        _house("rules-opening-stroke", "7.3"),
        _house("rules-first-stroke", "7.3"),
    ),
    _topic("stroke", *_regulation("7.10", "7.11", "7.12", "7.13")),
    _topic(
        "dark",
        *_regulation("7.5", "7.6", "7.7", "7.16"),
        _reading("rules-only-light", "7.16"),
        *_regulation("7.17"),
    ),
    _topic(
        "fouls",
        *_regulation("7.8", "7.8.1", "7.8.2", "7.8.3"),
        _reading("rules-rebounds", "7.8, 7.17"),
        _house("rules-cost-of-foul", "7.8, 7.18"),
        *_regulation("7.18", "7.19"),
    ),
    _topic("jumps", *_regulation("7.14", "7.15")),
    _topic(
        "winning",
        *_regulation("7.20", "7.21"),
        _reading("rules-whole-set", "7.21"),
        *_regulation("7.9", when=Trait.USUAL_MATCHES),
        _changed("rules-sets", "7.9", Trait.TABLE, unless=Trait.USUAL_MATCHES),
        _changed("rules-points", "7.9", Trait.TABLE, unless=Trait.USUAL_MATCHES),
        _changed("rules-playoff-sets", "7.9", Trait.BRACKET, unless=Trait.USUAL_MATCHES),
        _house("rules-replay", "7.21"),
    ),
    _topic("slow", *_regulation("7.22"), _house("rules-slow-count", "7.22")),
    _topic(
        "referees",
        *_regulation("4.1", "7.2", "10.1", "10.2"),
        _house("rules-corrections", "4.1, 7.2"),
        _house("rules-disqualification", "7.2"),
        _house("rules-own-loss", "4.1, 7.2", Trait.PLAYERS_REPORT),
    ),
    _topic(
        "event",
        *_regulation("1.1", when=Trait.STUDENTS),
        *_regulation("1.2", when=Trait.FACULTIES),
        *_regulation("1.3", when=Trait.STUDENTS),
        *_regulation("1.4", when=Trait.FACULTIES),
        *_regulation("2.1", "2.2", "3.1", "8.2"),
    ),
    _topic(
        "entry",
        *_regulation("5.1", "5.2", when=Trait.STUDENTS),
        *_regulation("6.1", "6.2"),
        _house("rules-applying", "6.1, 6.2"),
        *_regulation("8.1"),
        _house("rules-check-in", "8.1"),
        _house("rules-latecomers", "8.1", Trait.GROUPS),
        _house("rules-latecomers-round-robin", "8.1", Trait.ROUND_ROBIN),
        _house("rules-latecomers-swiss", "8.1", Trait.SWISS),
        _house("rules-latecomers-knockout", "8.1", Trait.ELIMINATION),
    ),
    _topic(
        "groups",
        *_regulation("8.3", when=Trait.GROUPS),
        Passage("rules-8-4", "8.4", when=Trait.GROUPS, unless=Trait.SEEDED),
        _house("rules-format", "8.3", Trait.GROUPS),
        _changed("rules-format-round-robin", "8.3", Trait.ROUND_ROBIN),
        _changed("rules-format-swiss", "8.3", Trait.SWISS),
        _house("rules-pairing", "8.3", Trait.SWISS),
        _changed("rules-format-knockout", "8.3", Trait.KNOCKOUT),
        _changed("rules-format-double", "8.3", Trait.DOUBLE_ELIMINATION),
        _changed("rules-seeding", "8.4", Trait.SEEDED),
        _changed("rules-apart", "8.3", Trait.PLAY_APART),
        _house("rules-draw", "8.4"),
    ),
    _topic(
        "ties",
        _house("rules-ties", "8.3", Trait.GROUPS | Trait.ROUND_ROBIN),
        _house("rules-ties-swiss", "8.3", Trait.SWISS),
    ),
    _topic("pauses", _house("rules-stepping-out", "7.9"), _house("rules-pause", "10.1")),
    _topic(
        "absence",
        _house("rules-no-show", "7.9", Trait.TABLE),
        _house("rules-no-show-knockout", "7.9", Trait.KNOCKOUT),
        _house("rules-no-show-double", "7.9", Trait.DOUBLE_ELIMINATION),
        _house("rules-withdrawal", "7.9", Trait.GROUPS),
        _house("rules-withdrawal-round-robin", "7.9", Trait.ROUND_ROBIN),
        _house("rules-withdrawal-swiss", "7.9", Trait.SWISS),
        _house("rules-withdrawal-knockout", "7.9", Trait.ELIMINATION),
    ),
    _topic(
        "playoff",
        _house("rules-playoff", "8.3", Trait.GROUPS),
        _house("rules-playoff-swiss", "8.3", Trait.SWISS_PLAYOFF),
        _house("rules-third-place", "9.1", Trait.BRACKET),
        _house("rules-final-places", "9.1", unless=Trait.USUAL_EVENING),
        *_regulation("9.1"),
        _house("rules-prizes", "9.1"),
        _house("rules-prizes-bracket", "9.1", Trait.BRACKET),
        _house("rules-early-end", "9.1, 10.1"),
        _house("rules-categories", "9.1", Trait.CATEGORIES),
    ),
    _topic(
        "faculties",
        _house("rules-faculty-points", "1.2, 1.4", Trait.FACULTIES),
        _house("rules-faculty-points-apart", "1.2, 1.4", Trait.FACULTIES_APART),
    ),
)


def topics_for(*fields: Trait) -> tuple[Topic, ...]:
    """Lists the topics with the passages that apply to any field. A topic that has none is left out."""
    kept = (
        replace(
            topic, passages=tuple(passage for passage in topic.passages if any(map(passage.applies, fields)))
        )
        for topic in TOPICS
    )
    return tuple(topic for topic in kept if topic.passages)
