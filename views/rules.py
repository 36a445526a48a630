"""/rules: the game and the house rules (7.2, 10.2), found by topic, clause number or word."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from tournament.details import fold
from tournament.scoring import LOSS, NO_SHOW, WIN
from tournament.settings import FacultyPoints, FormatSettings, Settings
from tournament.state import Tournament
from views.actions import Action
from views.language import LANGUAGES, words_in
from views.scene import Scene, shorten
from views.screen import Button, Screen, in_rows, paragraphs

_MOST_RELATED = 4
_QUOTED_LENGTH = 60
_KEYWORD_WEIGHT = 10
_CLAUSE = re.compile(r"\d+(?:[.,]\d+)+|^\d+(?: \d+)*(?=\.?$)")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|ies|(?:aj)?(?:iem|am|em|im|ai|ei|[aeiou]s|[aeiosuy])|ais)$")


@dataclass(frozen=True, slots=True)
class Passage:
    key: str
    clauses: str  # as shown: "7.3", or "6.1, 6.2"
    is_house_rule: bool = False

    def concerns(self, clause: str) -> bool:
        """Also the clause's parts, and the clause that it is a part of."""
        asked = f"{clause}."
        own = (f"{number}." for number in self.clauses.split(", "))
        return any(number.startswith(asked) or asked.startswith(number) for number in own)


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    passages: Sequence[Passage]

    @property
    def title_key(self) -> str:
        return f"rules-title-{self.id}"

    @property
    def keywords_key(self) -> str:
        return f"rules-keywords-{self.id}"


def _regulation(*clauses: str) -> list[Passage]:
    return [Passage(f"rules-{clause.replace('.', '-')}", clause) for clause in clauses]


def _house(key: str, clauses: str) -> Passage:
    return Passage(key, clauses, is_house_rule=True)


TOPICS = (
    Topic("setup", [*_regulation("7.1", "7.3", "7.4"), _house("rules-first-stroke", "7.3")]),
    Topic("stroke", _regulation("7.10", "7.11", "7.12", "7.13")),
    Topic("dark", _regulation("7.5", "7.6", "7.7", "7.16", "7.17")),
    Topic("fouls", _regulation("7.8", "7.8.1", "7.8.2", "7.8.3", "7.18", "7.19")),
    Topic("jumps", _regulation("7.14", "7.15")),
    Topic("winning", [*_regulation("7.20", "7.21", "7.9"), _house("rules-replay", "7.21")]),
    Topic("slow", [*_regulation("7.22"), _house("rules-slow-count", "7.22")]),
    Topic("referees", [*_regulation("7.2", "10.1", "10.2"), _house("rules-corrections", "4.1, 7.2")]),
    Topic(
        "entry",
        [
            *_regulation("5.1"),
            _house("rules-applying", "6.1, 6.2"),
            _house("rules-check-in", "8.1"),
            _house("rules-latecomers", "8.1"),
        ],
    ),
    Topic("groups", [*_regulation("8.3", "8.4"), _house("rules-format", "8.3"), _house("rules-draw", "8.4")]),
    Topic("ties", [_house("rules-ties", "8.3")]),
    Topic("absence", [_house("rules-no-show", "7.9"), _house("rules-withdrawal", "7.9")]),
    Topic(
        "playoff", [_house("rules-playoff", "8.3"), _house("rules-third-place", "9.1"), *_regulation("9.1")]
    ),
    Topic("faculties", [_house("rules-faculty-points", "1.2, 1.4")]),
)


def rules_screen(scene: Scene, query: str) -> Screen:
    asked = fold(query)
    if not asked:
        return _contents(scene, scene.say("rules-in-short"))
    if topic := next((topic for topic in TOPICS if topic.id == asked), None):
        return _page(scene, topic)
    if clause := _CLAUSE.search(asked):
        found = _clause_page(scene, re.sub("[, ]", ".", clause[0]))
    else:
        topics = _topics_about(asked)
        found = _page(scene, topics[0], topics[1 : 1 + _MOST_RELATED]) if topics else None
    return found or _contents(
        scene, scene.say("rules-not-found", query=shorten(query.strip(), _QUOTED_LENGTH))
    )


def _contents(scene: Scene, lead: Markup) -> Screen:
    return Screen(paragraphs(lead, scene.say("rules-choose")), _buttons(scene, TOPICS))


def _page(scene: Scene, topic: Topic, related: Sequence[Topic] = ()) -> Screen:
    title = Markup("<b>{}</b>").format(scene.label(topic.title_key))
    return _reading(scene, title, topic.passages, related)


def _clause_page(scene: Scene, clause: str) -> Screen | None:
    found = {passage: topic for topic in TOPICS for passage in topic.passages if passage.concerns(clause)}
    if not found:
        return None
    passages = sorted(found, key=lambda passage: passage.is_house_rule)
    return _reading(scene, None, passages, [topic for topic in TOPICS if topic in found.values()])


def _reading(
    scene: Scene, title: Markup | None, passages: Sequence[Passage], related: Sequence[Topic]
) -> Screen:
    values = _values(scene.current)
    texts = [
        scene.say(
            "rules-house-rule" if passage.is_house_rule else "rules-clause",
            clauses=passage.clauses,
            text=scene.say(passage.key, **values),
        )
        for passage in passages
    ]
    back = scene.key("rules-back", Action.RULES, "")
    return Screen(paragraphs(title, *texts), [*_buttons(scene, related), [back]])


def _buttons(scene: Scene, topics: Iterable[Topic]) -> list[list[Button]]:
    return in_rows((scene.key(topic.title_key, Action.RULES, topic.id) for topic in topics), 2)


def _values(tournament: Tournament | None) -> dict[str, object]:
    """What the house rules depend on. Once there is a draw, its format overrides the one asked for."""
    settings = tournament.settings if tournament else None
    wanted = settings.format if settings else FormatSettings()
    played = tournament.draw.format if tournament and tournament.draw else wanted
    scale = settings.faculty_points if settings else FacultyPoints()
    return {
        "win": WIN,
        "loss": LOSS,
        "absent": NO_SHOW,
        "groups": played.groups or 0,
        "advance": played.advance,
        "cap": (settings and settings.max_players) or 0,
        "check_in": _way_to_check_in(settings),
        "tie_break": settings.tie_break if settings else Settings.model_fields["tie_break"].default,
        "places": ", ".join(map(str, scale.places)),
        "quarter": scale.quarter_final,
        "playoff": scale.playoff,
        "played": scale.played,
        "best": scale.best_players,
    }


def _way_to_check_in(settings: Settings | None) -> str:
    if settings and settings.check_in_opens is None:
        return "none"
    return "code" if settings and settings.check_in_by_code else "button"


def _topics_about(query: str) -> list[Topic]:
    """Best first."""
    scores = [(sum(weights[stem] for stem in _stems(query)), topic) for topic, weights in _index()]
    return [topic for score, topic in sorted(scores, key=lambda scored: -scored[0]) if score]


@cache
def _index() -> list[tuple[Topic, Counter[str]]]:
    """What each stem says for each topic. A word that half of the texts use says nothing."""
    texts = [_stems_in(passage.key for passage in topic.passages) for topic in TOPICS]
    spread = Counter(stem for stems in texts for stem in stems)
    index = []
    for topic, stems in zip(TOPICS, texts, strict=True):
        weights = Counter(stem for stem in stems if spread[stem] < len(TOPICS) / 2)
        weights.update(dict.fromkeys(_stems_in([topic.keywords_key]), _KEYWORD_WEIGHT))
        index.append((topic, weights))
    return index


def _stems_in(keys: Iterable[str]) -> set[str]:
    values = _values(None)
    texts = (words_in(language).plain(key, **values) for key in keys for language in LANGUAGES)
    return _stems(fold(" ".join(texts)))


def _stems(folded: str) -> set[str]:
    """Rough, but the same for "kauliņš" and "kauliņiem", and for "hit" and "hitting"."""
    words = re.findall(r"\w{3,}", folded.replace("-", ""))
    return {re.sub(r"(.)\1$", r"\1", _ENDING.sub("", word)) for word in words}
