"""Reads what a column's heading asks for, be it a word or a question, in English, Latvian or Russian."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from tournament.text import fold

_LONGEST_HEADING = 200
_LONGEST_COMPOUND = 40


Labels = Mapping[str, Collection[str]]  # the headings of each topic that has no words here


class Topic(StrEnum):
    FULL_NAME = auto()
    NAME = auto()  # the first name if a surname column goes with it, otherwise the whole name
    SURNAME = auto()
    FACULTY = auto()
    CATEGORY = auto()
    GENDER = auto()
    RATING = auto()
    STUDENT_ID = auto()
    SOME_ID = auto()  # a student's, or the running number of the response
    COMPLETED = auto()
    STAMP = auto()
    STARTED = auto()
    SOME_TIME = auto()


VAGUE_TOPICS = frozenset({Topic.GENDER, Topic.SOME_ID, Topic.SOME_TIME})  # they may be about something else


@dataclass(frozen=True, slots=True)
class Heading:
    topic: str  # a `Topic`, or a key of `Labels`
    stray_words: int = 0  # "Faculty" has none; "Faculty you cheer for" has two, and yields to it


def _any_word(*patterns: str) -> re.Pattern[str]:
    """Matches any of the patterns as whole words. Their spaces may be left out, as in "CompletionTime"."""
    return re.compile(rf"\b(?:{'|'.join(patterns).replace(' ', ' ?')})\b")


# The patterns meet folded text: lower case, with no diacritics.
_TIMES = {
    Topic.COMPLETED: _any_word(
        "completion time", "(?:pabeigsanas|beigu|izpildes) laiks", "время (?:выполнения|завершения|окончания)"
    ),
    Topic.STAMP: _any_word(
        r"time stamp|(?:date |time )?submitted(?: at| on)?|(?:submission|registration) (?:date|time)",
        r"laika (?:zimogs|spiedols)|laikspiedols|(?:iesniegsanas|pieteiksanas) (?:laiks|datums)|iesniegts",
        r"(?:от)?метка времени|(?:время|дата) (?:отправки|создания|подачи|регистрации)",
    ),
    Topic.STARTED: _any_word("start time", "sak(?:uma|sanas) laiks", "время начала"),
    Topic.SOME_TIME: _any_word(
        "date(?: and)? time|date|time", "datums(?: un laiks)?|laiks", "дата(?: и время)?|время"
    ),
}
_FACULTY = _any_word("facult(?:y|ies)|fa[ck]", r"fakultat\w*", r"факультет\w*")
_CATEGORY = _any_word("categor(?:y|ies)", r"kategorij\w*", r"категори\w*")
_GENDER = _any_word("gender|sex", "dzimum[su]", "пол")
_RATING = _any_word("ratings?|rtg|elo", r"reiting\w*|ik|koeficient\w*", r"рейтинг\w*")
_STUDENT = _any_word("students?|stud", "student[aue]", r"студент\w*")
_STUDENT_CARD = _any_word(
    r"matric\w*", r"apliecib\w*|apl|matrikul\w*", r"студенческ\w*|студбилет\w*|зачетк\w*"
)
_ID = _any_word("id", "ид")
_NUMBER = _any_word("number|num|no|card|code", "numur[su]|nr|kods", r"номер|билет\w*|код")
_REGISTER = _any_word(r"reg(?:istra\w+)?")
_FULL_NAME = _any_word(
    "full name|first (?:and )?last name", "pilns vards|pilnu vardu|sauc", "фио|ф и о|полное имя|зовут"
)
_SURNAME = _any_word("surname|(?:last|family) name", "uzvard[su]", "фамили[яю]")
_NAME = _any_word("(?:first|given) name|forename|name", "vard[su]", "имя")
_PERSON = _any_word(
    "(?:applicant|participant|player)s?|names",
    "(?:dalibniek|speletaj)[si]|(?:uz)?vardi",
    "(?:участник|игрок)и?",
)

# A heading with one of these asks about something else, whatever other words it has.
_OTHER_MATTER = _any_word(
    "user|nick|telegram|instagram|team|partner|opponent|friend|mail|email|phone|agree|consent|accept|confirm",
    r"lietotaj\w*|komand\w*|partner\w*|draug\w*|e past\w*|talrun\w*|telefon\w*|piekrit\w*|apliecinu",
    r"пользовател\w*|телеграм\w*|команд\w*|партнер\w*|почт\w*|телефон\w*|соглас\w*",
)
_FILLER = _any_word(
    "what|which|is|are|do|you|your|s|the|a|and|of|in|at|from|please|enter|write|choose|select|study|rtu",
    "kads|kada|kura|kuras|ka|ir|tavs|tava|tavu|tevi|tu|jusu|jus|savu|un|no|esi|esat|ludzu",
    r"ievadi\w*|noradi\w*|izvel\w*|stude\w*|macies|macaties|dalibnieka|speletaja",
    r"как\w*|ваш\w*|тво\w*|сво\w*|вас|тебя|вы|ты|и|на|с|укажите|введите|выберите|учитесь|участника",
)

# These only ever stand above or below a list.
_REMARK = re.compile(r"^(?:total|sum|kopa|итого|всего)\b\W*\d*$|^[#`]|:( |$)|\b(?:novus|tournament|turnir)")

# Each topic, with the words that a heading must have for it. The first that fits is taken.
_RULES = (
    (Topic.FACULTY, (_FACULTY,)),
    (Topic.CATEGORY, (_CATEGORY,)),
    (Topic.GENDER, (_GENDER,)),
    (Topic.RATING, (_RATING,)),
    (Topic.FULL_NAME, (_FULL_NAME,)),
    (Topic.FULL_NAME, (_SURNAME, _NAME)),
    (Topic.SURNAME, (_SURNAME,)),
    (Topic.NAME, (_NAME,)),
    (Topic.STUDENT_ID, (_STUDENT_CARD,)),
    (Topic.STUDENT_ID, (_STUDENT, _ID)),
    (Topic.STUDENT_ID, (_STUDENT, _NUMBER)),
    (Topic.SOME_ID, (_ID,)),
    (Topic.SOME_ID, (_REGISTER, _NUMBER)),
)
_NAME_WORDS = (_FULL_NAME, _SURNAME, _NAME)
_ID_WORDS = (_STUDENT_CARD, _ID, _NUMBER, _REGISTER)

_VOCABULARY = (*_TIMES.values(), *_NAME_WORDS, *_ID_WORDS, _FACULTY, _STUDENT, _PERSON, _OTHER_MATTER)
_KNOWN = "|".join(pattern.pattern.replace(r"\b", "") for pattern in _VOCABULARY) + "|your|tav[as]|and|un"
# A known word, followed by nothing but known words.
_PART_OF_COMPOUND = re.compile(rf"(?:{_KNOWN})(?=(?:{_KNOWN})*$)")


def read_heading(text: str, labels: Labels) -> Heading | None:
    """Returns what the heading asks for, or None if it is nothing that we have words or labels for."""
    words = _words(text)
    if not words or _OTHER_MATTER.search(words):
        return None
    for time, pattern in _TIMES.items():
        if not _without(words, pattern):
            return Heading(time)
    labelled = ((key, (_any_word(*map(_in_any_form, names)),)) for key, names in labels.items())
    for topic, needed in (*_RULES, *labelled):
        if _has_each(words, needed):
            related = _ID_WORDS if topic in (Topic.STUDENT_ID, Topic.SOME_ID) else _NAME_WORDS
            return Heading(topic, len(_without(words, *needed, *related, _STUDENT, _PERSON, _FILLER)))
    return None if _without(words, _PERSON) else Heading(Topic.NAME, stray_words=1)


def is_other_matter(heading: str) -> bool:
    return _OTHER_MATTER.search(_words(heading)) is not None


def is_remark(text: str) -> bool:
    """Tells whether a text that stands for a name is a total, a comment or the tournament's title."""
    return _REMARK.search(fold(text[:_LONGEST_HEADING])) is not None


def _in_any_form(label: str) -> str:
    """Makes a pattern of a label that also fits its plural and its Latvian cases."""
    return " ".join(re.sub("[aesy]$", "", word) + r"\w{0,3}" for word in _words(label).split())


def _words(text: str) -> str:
    # Brackets hold an aside, as in "Name (as on your student ID)". Digits number a question or a copy.
    words = re.findall(r"[^\W\d_]+", re.sub(r"\(.*?\)", " ", fold(text[:_LONGEST_HEADING])))
    return " ".join(map(_split_compound, words))


def _split_compound(word: str) -> str:
    """Puts spaces between known words that were run together: "vardsuzvards", "studentidno"."""
    is_compound = len(word) <= _LONGEST_COMPOUND and _PART_OF_COMPOUND.match(word)
    return " ".join(_PART_OF_COMPOUND.findall(word)) if is_compound else word


def _has_each(words: str, patterns: tuple[re.Pattern[str], ...]) -> bool:
    """Tells whether each pattern has a word of its own, so that "Last name" is not a name as well."""
    for pattern in patterns:
        words, found = pattern.subn(" ", words)
        if not found:
            return False
    return True


def _without(words: str, *patterns: re.Pattern[str]) -> list[str]:
    for pattern in patterns:
        words = pattern.sub(" ", words)
    return words.split()
