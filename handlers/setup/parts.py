"""The settings that have several parts: which parts each has, their buttons, and how they are read."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, get_args

from handlers.chat.dialogues import Answers
from handlers.setup.values import numbers_in, numbers_to_tap, yes_and_no
from handlers.setup.wording import PLACES, stages_with_sets
from tournament.details import find_choice
from tournament.formats import CLUB_ROUND_ROBIN
from tournament.sets import MAX_SETS
from tournament.settings import MAX_ADVANCE, PLAYOFF_SIZES, SEASON_POINTS, FormatSettings, Settings
from tournament.stages.group import MAX_GROUP_SIZE
from views.question import FALSE, NONE, TRUE, Option
from views.scene import Scene
from views.screen import in_rows

Options = list[list[Option]]

_KEEP = "/keep"
_KINDS = get_args(FormatSettings.model_fields["kind"].annotation)
_SHORT_SCALE = (10, 8, 6, 5, 4, 3, 2, 1)
_WHOLE_NUMBERS = re.compile(r"\d+((\s*[,;–-]?\s+|\s*[,;–-])\d+)*\.?")


@dataclass(frozen=True)
class Parts(ABC):
    """One setting's parts. `given` is always those that have been answered so far."""

    scene: Scene
    settings: Settings  # as they stand

    names: ClassVar[tuple[str, ...]]

    def asked(self, given: Answers) -> Sequence[str]:
        return self.names

    def values_for_question(self, part: str, given: Answers) -> dict[str, object]:
        return {}

    @abstractmethod
    def options(self, part: str, given: Answers) -> Options: ...

    @abstractmethod
    def read(self, part: str, text: str, given: Answers) -> Answers | None:
        """Reads the part that was asked for, or several that are given at once. None if it is neither."""

    @abstractmethod
    def whole(self, given: Answers) -> Any:
        """Puts the setting's value together, with a default for each part that is not given."""

    def _or_else(self, key: str, numbers: Iterable[int], value: str = NONE) -> Options:
        return [[Option(self.scene.label(key), value)], *numbers_to_tap(numbers)]

    def _keep_the_rest(self, given: Answers) -> Options:
        return [[Option(self.scene.label("button-keep-the-rest"), _KEEP)]] if given else []


def _one_number(part: str, text: str) -> Answers | None:
    if text == NONE:
        return {part: None}
    return {part: numbers[0]} if len(numbers := numbers_in(text)) == 1 else None


class FormatParts(Parts):
    names = tuple(FormatSettings.model_fields)
    _of_kind: ClassVar[dict[str, tuple[str, ...]]] = {
        "groups": ("groups", "advance"),
        "swiss": ("rounds", "playoff"),
        "double_elimination": ("second_final",),
    }

    def asked(self, given: Answers) -> Sequence[str]:
        return ("kind", *self._of_kind.get(given.get("kind", ""), ()))

    def values_for_question(self, part: str, given: Answers) -> dict[str, object]:
        return {"most": MAX_GROUP_SIZE, "small": CLUB_ROUND_ROBIN}

    def options(self, part: str, given: Answers) -> Options:
        return {
            "kind": [[Option(self.scene.label(f"value-kind-{kind}"), kind)] for kind in _KINDS],
            "groups": self._or_else("value-by-turnout", (*range(1, 9), 12, 16)),
            "advance": numbers_to_tap(range(1, MAX_ADVANCE + 1)),
            "rounds": self._or_else("value-by-turnout", range(3, 14)),
            "playoff": self._or_else("value-no-playoff", PLAYOFF_SIZES[1:], "0"),
            "second_final": yes_and_no(self.scene),
        }[part]

    def read(self, part: str, text: str, given: Answers) -> Answers | None:
        numbers = numbers_in(text)
        if part == "kind" and text in _KINDS:
            return {part: text}
        if part == "second_final":
            return {part: text == TRUE} if text in (TRUE, FALSE) else None
        if (part == "kind" and len(numbers) == 1) or (part in ("kind", "groups") and len(numbers) == 2):
            groups, advance = (*numbers, FormatSettings().advance)[:2]
            return {"kind": "groups", "groups": groups or None, "advance": advance}
        return {part: None} if part in ("groups", "rounds") and numbers == [0] else _one_number(part, text)

    def whole(self, given: Answers) -> Answers:
        return given


class _RowOfNumbers(Parts):
    """Parts that are all numbers. They may be typed in one go, and the rest may be kept as they are."""

    @abstractmethod
    def _standing(self) -> Answers: ...

    def read(self, part: str, text: str, given: Answers) -> Answers | None:
        if text == _KEEP:
            return self._standing() | given
        if len(numbers := numbers_in(text)) == len(self.names):
            return dict(zip(self.names, numbers, strict=True))
        return _one_number(part, text)


class SetsParts(_RowOfNumbers):
    names = ("first_stage", "playoff", "final")

    def asked(self, given: Answers) -> Sequence[str]:
        return stages_with_sets(self.settings.format)

    def options(self, part: str, given: Answers) -> Options:
        counts = range(1, MAX_SETS + 1, 1 if part == "first_stage" else 2)
        rows = self._or_else("value-as-playoff", counts) if part == "final" else numbers_to_tap(counts)
        return rows + self._keep_the_rest(given)

    def whole(self, given: Answers) -> Answers:
        return self._standing() | given

    def _standing(self) -> Answers:
        return self.settings.sets.model_dump()


class FacultyPointsParts(_RowOfNumbers):
    names = (*PLACES, "quarter_final", "playoff", "played", "best_players")

    def values_for_question(self, part: str, given: Answers) -> dict[str, object]:
        return {"now": self._standing()[part]}

    def options(self, part: str, given: Answers) -> Options:
        numbers = range(1, 11) if part == "best_players" else (*range(11), 12, 15, 20, 25)
        return numbers_to_tap(numbers) + self._keep_the_rest(given)

    def whole(self, given: Answers) -> Answers:
        value = self._standing() | given
        places = [value.pop(place) for place in PLACES]
        return value | {"places": places}

    def _standing(self) -> Answers:
        points = self.settings.faculty_points
        return points.model_dump(exclude={"places"}) | dict(zip(PLACES, points.places, strict=True))


class SeasonParts(Parts):
    names = ("name", "points", "best")

    def asked(self, given: Answers) -> Sequence[str]:
        return self.names if given.get("name", True) else ("name",)

    def options(self, part: str, given: Answers) -> Options:
        season, year = self.settings.season, self.settings.starts_at.astimezone(self.settings.zone).year
        if part == "name":
            names = dict.fromkeys([*([season.name] if season else []), str(year)])
            none = Option(self.scene.label("value-no-season"), NONE)
            return [[Option(name, name) for name in names], [none]]
        keep = self._keep_the_rest(given) if season else []
        if part == "best":
            return self._or_else("value-all-stages", range(1, 11)) + keep
        scales = dict.fromkeys([*([season.points] if season else []), SEASON_POINTS, _SHORT_SCALE])
        return [[Option(text, text)] for text in (", ".join(map(str, scale)) for scale in scales)] + keep

    def read(self, part: str, text: str, given: Answers) -> Answers | None:
        if text == _KEEP:
            return self._standing() | given
        if part == "name":
            return {part: None if text == NONE else text}
        if part == "points":
            return (
                {part: numbers_in(text.replace("-", " "))} if _WHOLE_NUMBERS.fullmatch(text.strip()) else None
            )
        return _one_number(part, text)

    def whole(self, given: Answers) -> Answers | None:
        return None if given["name"] is None else self._standing() | given

    def _standing(self) -> Answers:
        return self.settings.season.model_dump(mode="json") if self.settings.season else {}


class PlayApartParts(Parts):
    names = ("category", "least")

    def values_for_question(self, part: str, given: Answers) -> dict[str, object]:
        return {"category": given.get("category", "")}

    def options(self, part: str, given: Answers) -> Options:
        if part == "category":
            return in_rows((Option(name, name) for name in self.settings.categories), 2)
        return self._or_else("value-never-apart", (*range(2, 9), 10, 12, 16))

    def read(self, part: str, text: str, given: Answers) -> Answers | None:
        if part == "least":
            return _one_number(part, text)
        return {part: category} if (category := find_choice(text, self.settings.categories)) else None

    def whole(self, given: Answers) -> dict[str, int]:
        sizes = self.settings.play_apart | {given["category"]: given.get("least")}
        return {category: least for category, least in sizes.items() if least is not None}


IN_PARTS: dict[str, type[Parts]] = {
    "format": FormatParts,
    "sets": SetsParts,
    "faculty_points": FacultyPointsParts,
    "season": SeasonParts,
    "play_apart": PlayApartParts,
}
