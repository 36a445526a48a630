"""What an import does with each row of a sheet, as plain lines for the chat and for the command line."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tournament.entry import Player
from tournament.identity import likely_duplicates
from tournament.rules.importing import Import, RowFate, RowVerdict
from views.scene import Scene


def counts(scene: Scene, plan: Import, passed_over: int) -> list[str]:
    """They add up to the rows."""
    found = Counter(verdict.fate for verdict in plan.verdicts)
    rows = [
        scene.label(f"import-count-{fate}", count=found[fate])
        for fate in RowFate
        if found[fate] or fate is RowFate.NEW
    ]
    rows += [scene.label("import-count-empty", count=passed_over)] if passed_over else []
    return [scene.label("import-rows", count=len(plan.verdicts) + passed_over), *(f"• {row}" for row in rows)]


def remarks(scene: Scene, plan: Import) -> Iterator[tuple[int, str]]:
    """A line for each row that is not simply new, with its number."""
    after = replace(scene, current=plan.change.tournament)
    twins = {
        later.number: earlier.number
        for earlier, later in likely_duplicates(after.tournament.entries.values())
    }
    for verdict in plan.verdicts:
        if reasons := list(_reasons(after, verdict, twins)):
            yield (
                verdict.row,
                scene.label("import-row", row=verdict.row, name=verdict.name, why=" ".join(reasons)),
            )


def _reasons(scene: Scene, verdict: RowVerdict, twins: dict[Player, Player]) -> Iterator[str]:
    player, other = verdict.player, verdict.other
    entry = scene.tournament.entries[player] if player else None
    if verdict.fate is not RowFate.NEW:
        who = scene.label("import-other-row", row=other.row, name=other.details.name) if other else None
        if entry:
            who = scene.with_faculty(scene.numbered(entry.number, 80), entry.number, ", ")
        yield scene.label(f"import-why-{verdict.fate}", who=who or "")
    elif entry:
        if not entry.is_accepted:
            yield scene.label("import-why-waiting")
        if entry.number in twins:
            yield scene.label("import-why-alike", who=scene.numbered(twins[entry.number], 80))
