"""Finds topics by a word in any of the languages."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from handlers.rulebook.rule_context import rule_values
from handlers.rulebook.topics import Topic
from tournament.text import fold
from views.language import LANGUAGES, words_in

_KEYWORD_WEIGHT = 10
_ENDING = re.compile(r"(?<=...)(?:ing|ed|ies|(?:aj)?(?:iem|am|em|im|ai|ei|[aeiou]s|[aeiosuy])|ais)$")


def topics_about(query: str, topics: tuple[Topic, ...]) -> list[Topic]:
    """Lists the topics that match the query, best first."""
    scores = [(sum(weights[stem] for stem in _stems(query)), topic) for topic, weights in _index(topics)]
    return [topic for score, topic in sorted(scores, key=lambda scored: -scored[0]) if score]


@lru_cache(maxsize=4)
def _index(topics: tuple[Topic, ...]) -> list[tuple[Topic, Counter[str]]]:
    """Weighs each topic's stems. A stem that half of the topics use counts only as a keyword."""
    texts = [_stems_in(passage.key for passage in topic.passages) for topic in topics]
    spread = Counter(stem for stems in texts for stem in stems)
    index = []
    for topic, stems in zip(topics, texts, strict=True):
        weights = Counter(stem for stem in stems if spread[stem] < len(topics) / 2)
        weights.update(dict.fromkeys(_stems_in([topic.keywords_key]), _KEYWORD_WEIGHT))
        index.append((topic, weights))
    return index


def _stems_in(keys: Iterable[str]) -> set[str]:
    values = rule_values(None)
    texts = (words_in(language).plain(key, **values) for key in keys for language in LANGUAGES)
    return _stems(fold(" ".join(texts)))


def _stems(folded: str) -> set[str]:
    """Cuts words to rough stems, so that "kauliņš" finds "kauliņiem", and "hit" finds "hitting"."""
    words = re.findall(r"\w{3,}", folded.replace("-", ""))
    return {re.sub(r"(.)\1$", r"\1", _ENDING.sub("", word)) for word in words}
