"""The pages of /rules."""

import re
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from handlers.rulebook.buttons import ShowRules
from handlers.rulebook.rule_context import rule_values, traits_of
from handlers.rulebook.search import topics_about
from handlers.rulebook.topics import Passage, Source, Topic, topics_for
from tournament.text import fold
from views.divisions import once_if_alike
from views.scene import Scene, shorten
from views.screen import Button, Screen, in_rows, paragraphs

_MOST_RELATED = 4
_QUOTED_LENGTH = 60
_CLAUSE = re.compile(r"\d+(?:[.,]\d+)+|^\d+(?: \d+)*(?=\.?$)")


def rules_screen(scene: Scene, query: str) -> Screen:
    asked = fold(query)
    if not asked:
        return _contents(scene, scene.html("rules-in-short"))
    if topic := next((topic for topic in _topics(scene) if topic.id == asked), None):
        return _page(scene, topic)
    if clause := _CLAUSE.search(asked):
        found = _clause_page(scene, re.sub("[, ]", ".", clause[0]))
    else:
        topics = topics_about(asked, _topics(scene))
        found = _page(scene, topics[0], topics[1 : 1 + _MOST_RELATED]) if topics else None
    return found or _contents(
        scene, scene.html("rules-not-found", query=shorten(query.strip(), _QUOTED_LENGTH))
    )


def _topics(scene: Scene) -> tuple[Topic, ...]:
    return topics_for(*(traits_of(own.current) for own in scene.divisions))


def _title(scene: Scene, topic: Topic) -> str:
    return scene.label(topic.title_key, **rule_values(scene.current))


def _contents(scene: Scene, lead: Markup) -> Screen:
    return Screen(paragraphs(lead, scene.html("rules-choose")), _buttons(scene, _topics(scene)))


def _page(scene: Scene, topic: Topic, related: Sequence[Topic] = ()) -> Screen:
    title = Markup("<b>{}</b>").format(_title(scene, topic))
    return _passages_page(scene, title, topic.passages, related)


def _clause_page(scene: Scene, clause: str) -> Screen | None:
    topics = _topics(scene)
    found = {passage: topic for topic in topics for passage in topic.passages if passage.concerns(clause)}
    if not found:
        return None
    passages = sorted(found, key=lambda passage: list(Source).index(passage.source))
    return _passages_page(scene, None, passages, [topic for topic in topics if topic in found.values()])


def _passages_page(
    scene: Scene, title: Markup | None, passages: Sequence[Passage], related: Sequence[Topic]
) -> Screen:
    texts = [
        scene.html(passage.source, clauses=passage.clauses, text=_text(scene, passage))
        for passage in passages
    ]
    back = scene.button_for("rules-back", ShowRules())
    return Screen(paragraphs(title, *texts), [*_buttons(scene, related), [back]])


def _text(scene: Scene, passage: Passage) -> Markup:
    def for_division(own: Scene) -> Markup | None:
        applies = passage.applies(traits_of(own.current))
        return own.html(passage.key, **rule_values(own.current)) if applies else None

    return once_if_alike(scene, for_division)


def _buttons(scene: Scene, topics: Iterable[Topic]) -> list[list[Button]]:
    return in_rows((scene.button(_title(scene, topic), ShowRules(topic.id)) for topic in topics), 2)
