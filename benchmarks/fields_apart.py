"""How closely two fields on the same tables end together, and what the small one waits for that.

Run `python -m benchmarks.fields_apart`. It prints a Markdown table.
"""

from dataclasses import replace
from statistics import fmean

from scheduling.formats import format_options, formats_apart
from scheduling.pace import MINUTE
from scheduling.simulation import (
    APART,
    FIRST_CALL,
    Played,
    Scenario,
    before_draw,
    gap_between_fields,
    length,
    simulate_evening,
    waits,
)
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.settings import FormatSettings

SEEDS = range(200, 230)  # none of them was used for tuning
EVENINGS = (  # the kind that is asked for, the players of each field, and the tables
    (FormatSettings(), 35, 5, 4),
    (FormatSettings(), 28, 12, 4),
    (FormatSettings(kind="knockout"), 32, 8, 4),
    (FormatSettings(kind="double_elimination"), 20, 6, 4),
    (FormatSettings(kind="by_turnout"), 12, 6, 3),
    (FormatSettings(kind="swiss"), 24, 12, 6),
    (FormatSettings(kind="by_turnout"), 24, 8, 4),
    (FormatSettings(kind="by_turnout"), 24, 5, 4),
)


def main() -> None:
    print(
        "| Main field | Apart | Tables | Planned | Evening | Between the ends | Longest wait: main | apart |"
    )
    print("| --- | --- |" + " ---: |" * 6)
    for asked, in_main, apart, tables in EVENINGS:
        scenario = Scenario(in_main + apart, tables, ROUND_ROBIN, apart=apart)
        undrawn = before_draw(scenario, 0)
        undrawn = replace(undrawn, settings=undrawn.settings.changed(format=asked))
        option, format_apart = (
            format_options(undrawn, FIRST_CALL)[0],
            formats_apart(undrawn, FIRST_CALL)[APART],
        )
        scenario = replace(scenario, format=option.format, format_apart=format_apart)
        evenings = [simulate_evening(scenario, seed) for seed in SEEDS]
        minutes = (
            (option.finish - FIRST_CALL) / MINUTE,
            fmean(map(length, evenings)),
            fmean(map(gap_between_fields, evenings)),
            *(fmean(_longest_wait(evening, division) for evening in evenings) for division in (None, APART)),
        )
        fields = (f"{in_main}, `{option.format.kind}`", f"{apart}, `{format_apart.kind}`", str(tables))
        print("| " + " | ".join([*fields, *(f"{figure:.0f}" for figure in minutes)]) + " |", flush=True)


def _longest_wait(evening: list[Played], division: str | None) -> float:
    return max(minutes for played, minutes in waits(evening) if played.division == division)


if __name__ == "__main__":
    main()
