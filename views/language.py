"""The message catalogues (Fluent), and dates in each language."""

import logging
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from babel import Locale
from babel.dates import format_datetime
from babel.numbers import get_decimal_symbol
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentInt, NumberFormatOptions
from fluent.syntax import FluentParser
from markupsafe import Markup, escape

from tournament.settings import Language
from tournament.text import fold

LANGUAGES: tuple[Language, ...] = get_args(Language)  # the first is the default

# Any message may choose its words by these. A scene gives its tournament's; these are the regulation's.
USUAL_CONTEXT = {"format": "groups", "unit": "discs", "audience": "students"}
USUAL_CONTEXT |= {"has_faculty": "yes", "has_student_id": "yes", "has_category": "no"}

_LOCALES = Path(__file__).parent / "locales"
_LONGEST_VALUE = 200
_TEXTS_REMEMBERED = 512

log = logging.getLogger(__name__)


class _Count(FluentInt):
    """Chooses a plural form like any number, but prints as it would be typed: 1024, never 1,024."""

    default_number_format_options = NumberFormatOptions(useGrouping=False)


class Words:
    """One language's catalogue."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.decimal_mark = get_decimal_symbol(language)
        self._bundle = FluentBundle([language], use_isolating=False)
        parser = FluentParser(with_spans=False)  # source positions would take megabytes
        for file in (_LOCALES / language).rglob("*.ftl"):
            self._bundle.add_resource(parser.parse(file.read_text(encoding="utf-8")))
        # A board is worded anew at each change, and most of its lines come out as before.
        self._format = lru_cache(_TEXTS_REMEMBERED, typed=True)(self._format_afresh)

    def plain(self, key: str, /, **values: object) -> str:
        """Gives a message as plain text, for a button, a document or a page, which does its own escaping."""
        printable = {name: v for name, v in values.items() if isinstance(v, (str, int, float))}
        try:
            return self._format(key, **printable)
        except LookupError:
            if self.language == LANGUAGES[0]:
                raise
            # Notices are worded inside the transaction, so a slip in a translation would cost the result.
            log.exception("The message %s/%s is broken, so English is used", self.language, key)
            return words_in(LANGUAGES[0]).plain(key, **values)

    def ordinal(self, number: int) -> str:
        return self.plain("ordinal", number=number, form=Locale(self.language).ordinal_form(number))

    def number(self, value: float | str) -> str:
        """Writes a number, or one that is stored as text, with this language's decimal mark."""
        return str(value).removesuffix(".0").replace(".", self.decimal_mark)

    def cell(self, value: str | float | None) -> str:
        """Writes what a table's cell holds. Text stays as it is."""
        return "" if value is None else value if isinstance(value, str) else self.number(value)

    def _format_afresh(self, key: str, /, **values: str | float) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern
        # Fluent refuses a very long value, so a short stand-in goes through it instead.
        long = {name: v for name, v in values.items() if isinstance(v, str) and len(v) > _LONGEST_VALUE}
        arguments = {name: _Count(v) if type(v) is int else v for name, v in (USUAL_CONTEXT | values).items()}
        text, errors = self._bundle.format_pattern(
            pattern, arguments | {name: f"\0{name}\0" for name in long}
        )
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return "".join(long.get(part, part) for part in str(text).split("\0")) if long else str(text)

    def html(self, key: str, /, **values: object) -> Markup:
        """Gives a message as HTML for chat. Every value is escaped unless it is Markup already."""
        escaped = {name: str(escape(v)) if isinstance(v, str) else v for name, v in values.items()}
        return Markup(self.plain(key, **escaped))

    def date(self, moment: datetime, pattern_key: str) -> str:
        """Words a moment, which must already be in the zone that it is shown in."""
        return format_datetime(moment, self.plain(pattern_key), locale=self.language)


@cache
def words_in(language: Language) -> Words:
    return Words(language)


@cache
def typed_words(key: str) -> frozenset[str]:
    """Collects what people may type for a word such as "yes", in all the languages, folded."""
    return frozenset(word for language in LANGUAGES for word in fold(words_in(language).plain(key)).split())


def language_for(telegram_code: str | None) -> Language | None:
    """The language of a person's app, if it is one of ours."""
    spoken = (telegram_code or "").partition("-")[0].lower()
    return next((language for language in LANGUAGES if language == spoken), None)
