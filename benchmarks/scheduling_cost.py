"""What the dispatcher, the forecasts and the format options cost the event loop.

Run `python -m benchmarks.scheduling_cost`. It prints a Markdown table of processor time in milliseconds.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from statistics import median
from time import process_time

from scheduling.dispatcher import dispatch
from scheduling.forecast import finish_forecast, next_call
from scheduling.formats import format_options
from scheduling.simulation import FIRST_CALL, Scenario, before_draw, play
from tournament.entry import Player
from tournament.formats.groups import USUAL_GROUP_SIZE
from tournament.formats.plan import Format
from tournament.match import Outcome
from tournament.rules import results

SIZES = ((40, 4), (400, 16), (512, 32))  # players and tables


def main() -> None:
    columns = [column(players, tables) for players, tables in SIZES]
    print("| Median (worst), ms |", " | ".join(f"{players} / {tables}" for players, tables in SIZES), "|")
    print("| --- |", " | ".join("---:" for _ in SIZES), "|")
    for name in columns[0]:
        cells = (f"{median(costs[name]):.1f} ({max(costs[name]):.1f})" for costs in columns)
        print(f"| `{name}` |", " | ".join(cells), "|")


def column(players: int, tables: int) -> dict[str, list[float]]:
    """The cost of each call after every result of one evening."""
    scenario = Scenario(players, tables, Format(ceil(players / USUAL_GROUP_SIZE), 2))
    costs: dict[str, list[float]] = defaultdict(list)
    for turn, (now, change) in enumerate(play(scenario, seed=0)):
        tournament = change.tournament
        if match := next(iter(tournament.running.values()), None):
            freed = results.enter(tournament, match, Outcome(match.players[0]), None, now).tournament
            costs["dispatch"].append(_cost(partial(dispatch, freed, now)))
            costs["finish_forecast"].append(_cost(partial(finish_forecast, tournament, now)))
            costs["next_call"].append(_cost(partial(next_call, tournament, Player(turn % players + 1), now)))
    # No format ends in time, so that every one is weighed.
    undrawn = before_draw(scenario, seed=0)
    hopeless = replace(undrawn, settings=undrawn.settings.changed(hall_closes=FIRST_CALL))
    costs["format_options"] = [_cost(partial(format_options, hopeless, FIRST_CALL)) for _ in range(5)]
    return costs


def _cost(call: Callable[[], object]) -> float:
    start = process_time()
    call()
    return (process_time() - start) * 1000


if __name__ == "__main__":
    main()
