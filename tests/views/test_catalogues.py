"""The catalogues agree with each other, and with the code that uses them."""

import ast
import re
from collections import Counter
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentResource
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor
from markupsafe import Markup

import views
from handlers.chat.routing import commands_of
from handlers.features import FEATURES
from handlers.log import ROUTINE
from handlers.rulebook.screens import rules_screen
from handlers.rulebook.topics import TOPICS
from storage.snapshot import Role
from tests.views.composed_keys import FAMILIES, composed_keys
from tournament.club.state import ClubReason
from tournament.events import EVENT_KINDS
from tournament.refusal import Reason
from views.chat_reason import ChatReason
from views.language import LANGUAGES, USUAL_CONTEXT, Words, words_in
from views.scene import Scene

ROOT = Path(views.__file__).parent.parent
LOCALES = ROOT / "views" / "locales"
PACKAGES = ("bot", "handlers", "parsing", "views")
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
NOW = datetime(2027, 3, 20, 10, 0, tzinfo=UTC)

TAKE_A_KEY = {"label", "button_for", "plain", "html", "reply", "saying"}
TAG = re.compile(r"<(/?)(\w+)[^<>]*>")


class Contents(Visitor):
    """What a message is made of, in all its variants."""

    def __init__(self, message):
        self.placeholders = set()
        self.text = ""
        self.visit(message.value)

    def generic_visit(self, node):
        match node:
            case ftl.VariableReference() if node.id.name not in USUAL_CONTEXT:
                self.placeholders.add(node.id.name)
            case ftl.TextElement():
                self.text += node.value
        super().generic_visit(node)

    @property
    def tags(self):
        return Counter(tag[0] for tag in TAG.finditer(self.text))


@cache
def files_of(language):
    folder = LOCALES / language
    return {file.relative_to(folder): parse(file.read_text("utf-8")).body for file in folder.rglob("*.ftl")}


def messages_in(entries):
    return [entry for entry in entries if isinstance(entry, ftl.Message)]


@cache
def catalogue(language):
    return {m.id.name: Contents(m) for entries in files_of(language).values() for m in messages_in(entries)}


def check_exist(keys):
    missing = sorted(set(keys) - catalogue("en").keys())
    if missing:  # an assert would show only the first few
        pytest.fail("Add these messages in each language:\n" + "\n".join(missing))


def source_files(pattern):
    return [file for package in PACKAGES for file in (ROOT / package).rglob(pattern)]


@cache
def source_nodes():
    return [node for file in source_files("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]


def literals(node):
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return literals(one) + literals(other)
    return []


def keys_asked_for():
    keys = set()
    for node in source_nodes():
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[first, *_]):
                keys.update(literals(first) if name in TAKE_A_KEY else ())
    for template in source_files("*.html"):
        keys.update(re.findall(r"""\bsay\(\s*["']([\w-]+)["']\s*[,)]""", template.read_text("utf-8")))
    return keys


def strings_in_source():
    strings = {text for node in source_nodes() for text in literals(node)}
    for template in source_files("*.html"):
        strings.update(re.findall(r"""["']([\w-]+)(?=["'])""", template.read_text("utf-8")))
    return strings


def refusal_keys():
    return {f"refused-{reason}" for reason in (*Reason, *ChatReason, *ClubReason)}


def log_keys():
    shown = (name for name, kind in EVENT_KINDS.items() if kind not in ROUTINE and not kind.__subclasses__())
    return {f"log-{name}" for name in shown}


def command_keys():
    return {key for role in Role for _, key in commands_of(role)}


def rule_keys():
    headings = {key for topic in TOPICS for key in (topic.title_key, topic.keywords_key)}
    return headings | {passage.key for topic in TOPICS for passage in topic.passages}


def scene_in(language):
    return Scene(None, words_in(language), NOW)


def test_every_language_has_a_catalogue_and_every_catalogue_a_language():
    assert {folder.name for folder in LOCALES.iterdir()} == set(LANGUAGES)


def test_a_catalogue_is_named_after_its_feature_unless_it_is_shared():
    features = {feature.__name__.split(".")[1] for feature in FEATURES}
    assert {file.stem for file in (LOCALES / "en").glob("*.ftl")} == features


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_with_no_junk(language):
    entries = (entry for entries in files_of(language).values() for entry in entries)
    assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_repeated_within_or_across_files(language):
    keys = Counter(m.id.name for entries in files_of(language).values() for m in messages_in(entries))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_in_the_same_files(language):
    def keys_by_file(language):
        return {name: {m.id.name for m in messages_in(body)} for name, body in files_of(language).items()}

    assert keys_by_file(language) == keys_by_file("en")


@pytest.mark.parametrize("part", ["placeholders", "tags"])
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translated_message_has_the_same_placeholders_and_tags(language, part):
    def parts(language):
        return {key: getattr(message, part) for key, message in catalogue(language).items()}

    assert parts(language) == parts("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tag_closes_on_the_line_where_it_opens(language):
    def is_balanced(line):
        opened = []
        for closes, name in TAG.findall(line):
            if not closes:
                opened.append(name)
            elif not opened or opened.pop() != name:
                return False
        return not opened

    lines = ((key, line) for key, message in catalogue(language).items() for line in message.text.split("\n"))
    assert [key for key, line in lines if not is_balanced(line)] == []


def test_every_reason_for_a_refusal_has_its_words():
    check_exist(refusal_keys())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_fits_the_alert_that_answers_a_button(language):
    def length(key):
        values = dict.fromkeys(catalogue(language)[key].placeholders, "x" * 24)
        return len(words_in(language).plain(key, **values))

    assert [key for key in refusal_keys() if length(key) >= 200] == []


def test_every_event_that_the_log_shows_has_its_words():
    check_exist(log_keys())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_a_description_that_fits_telegram(language):
    check_exist(command_keys())
    assert [key for key in command_keys() if not 1 <= len(words_in(language).plain(key)) <= 256] == []


def test_every_key_that_the_source_asks_for_exists():
    asked = keys_asked_for()
    assert {"desk-title", "desk-applications", "foyer-faculties"} <= asked
    check_exist(asked)


def test_every_key_that_the_source_puts_together_exists():
    check_exist(composed_keys())


def test_every_family_of_keys_that_the_source_puts_together_is_listed():
    beginnings = {
        start.value
        for node in source_nodes()
        if isinstance(node, ast.JoinedStr) and isinstance(start := node.values[0], ast.Constant)
    }
    prefixes = {text for text in beginnings if any(key.startswith(text) for key in catalogue("en"))}
    listed = {*FAMILIES, "refused-", "log-", "rules-", "rules-title-", "rules-keywords-"}
    assert {prefix for prefix in prefixes if prefix.endswith("-")} - listed == set()


def test_no_key_is_unused():
    used = strings_in_source() | refusal_keys() | log_keys() | command_keys() | rule_keys() | composed_keys()
    assert [key for key in catalogue("en") if key not in used] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_headings_of_the_standings_fit_their_columns(language):
    headings = words_in(language).plain("standings-columns").split()
    assert all(len(heading) <= width for heading, width in zip(headings, (2, 3, 3), strict=True))


@pytest.mark.parametrize(("key", "topic"), [("draw-verify", "groups"), ("faculties-rule", "faculties")])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pointer_to_the_rules_finds_its_topic(language, key, topic):
    scene = scene_in(language)
    (query,) = re.findall(r"/rules_([a-z]+)", scene.label(key, best=3))
    assert rules_screen(scene, query).text == rules_screen(scene, topic).text


@pytest.mark.parametrize(
    ("count", "points", "discs"),
    [
        (0, "0 punktu", ""),
        (1, "1 punkts", " (palika 1 kauliņš)"),
        (2, "2 punkti", " (palika 2 kauliņi)"),
        (11, "11 punktu", " (palika 11 kauliņu)"),
        (21, "21 punkts", " (palika 21 kauliņš)"),
    ],
)
def test_latvian_nouns_agree_with_their_numbers(count, points, discs):
    words = words_in("lv")
    assert words.plain("me-standing", group="A", place=1, points=count).endswith(f", {points}.")
    result = words.plain("outcome-played", winner="Anna", loser="Jānis", discs=count)
    assert result == f"Anna uzvar, Jānis zaudē{discs}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_is_printed_as_it_would_be_typed(language):
    assert "1024" in words_in(language).plain("refused-table_busy", table=1024)


def test_a_remembered_text_is_given_only_for_the_same_values():
    words = Words("en")
    shown = [words.html("refused-table_busy", table=table, unused=[]) for table in ("<b>", Markup("<b>"), 2)]
    assert [text.split()[1] for text in shown] == ["&lt;b&gt;", "<b>", "2"]


def test_latvian_does_not_call_twenty_one_groups_one_group():
    words = words_in("lv")
    assert "vienā apakšgrupā" in words.plain("draw-format", count=5, groups=1, advance=2)
    assert "21 apakšgrupā;" in words.plain("draw-format", count=105, groups=21, advance=2)


@pytest.mark.parametrize(
    ("language", "this_year", "next_year", "date"),
    [
        ("en", "Fri 26 March, 16:30", "Sun 26 March 2028, 17:30", "26 March 2027"),
        (
            "lv",
            "piektdiena, 26. marts, 16:30",
            "svētdiena, 2028. gada 26. marts, 17:30",
            "2027. gada 26. marts",
        ),
    ],
)
def test_dates_read_as_each_language_writes_them_in_riga_time(language, this_year, next_year, date):
    scene = scene_in(language)
    start = datetime(2027, 3, 26, 14, 30, tzinfo=UTC)
    assert scene.moment(NOW) == "12:00"
    assert scene.moment(start) == this_year
    assert scene.moment(start.replace(year=2028)) == next_year
    assert scene.words.date(start, "pattern-date") == date


def test_a_broken_translation_falls_back_to_english_and_is_logged(caplog):
    latvian = Words("lv")
    latvian._bundle.add_resource(FluentResource("table = { $galds }. galds"), allow_overrides=True)
    assert latvian.plain("table", table=2) == "Table 2"
    assert "lv/table is broken" in caplog.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_command_in_a_message_loses_its_argument_when_tapped(language):
    """Telegram sends a tapped command alone, so an example stands in <code>, or is joined: /rules_draw."""
    argument = r"[\d#{]|[A-Z]\b|(open|close|atvērt|slēgt|en|lv)\b"
    loses_it = re.compile(rf"(?<![\w<])/[a-z]+ ({argument})|/rules \w+[.,;)]|/here\b(?!@)")
    sources = (file.read_text("utf-8") for file in (LOCALES / language).rglob("*.ftl"))
    texts = (re.sub(r"<code>.*?</code>|(?m:^#.*)", "", source) for source in sources)
    assert [found[0] for text in texts for found in loses_it.finditer(text)] == []
