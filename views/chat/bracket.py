"""The playoff as a list of rounds, and the podium."""

from itertools import groupby

from markupsafe import Markup

from tournament.match import MatchId
from tournament.refusal import Reason, Refusal
from tournament.stages.bracket import Seat, Slot, Source, WinnerOf
from tournament.stages.playoff import Playoff, Podium
from views.outcomes import outcome_words
from views.scene import SHORT_NAME, Scene
from views.screen import lines, paragraphs

MEDALS = ("🥇", "🥈", "🥉")


def bracket(scene: Scene) -> Markup:
    playoff = scene.tournament.playoff
    if playoff is None:
        raise Refusal(Reason.NOT_DRAWN)
    numbers = {slot.id: number for number, slot in enumerate(playoff.bracket.slots, start=1)}
    rounds = groupby(playoff.bracket.slots, key=lambda slot: scene.stage(playoff.matches[slot.id]))
    return paragraphs(
        scene.say("bracket-title"),
        *(
            lines(
                Markup("<i>{}</i>").format(stage), *(_line(scene, playoff, slot, numbers) for slot in slots)
            )
            for stage, slots in rounds
        ),
        podium_lines(scene, playoff.podium) if playoff.podium else None,
    )


def podium_lines(scene: Scene, podium: Podium) -> Markup:
    entries = scene.tournament.entries
    return lines(
        *(
            scene.with_faculty(f"{medal} {scene.as_text(entries[player].name)}", player)
            if player
            else f"{medal} {scene.label('podium-empty')}"
            for medal, player in zip(MEDALS, podium, strict=True)
        )
    )


def _line(scene: Scene, playoff: Playoff, slot: Slot, numbers: dict[MatchId, int]) -> str:
    def side(source: Source) -> str:
        if source in playoff.known:
            player = playoff.known[source]
            return scene.name(player, SHORT_NAME) if player else scene.label("bracket-nobody")
        if isinstance(source, Seat):
            return scene.label("bracket-seat", group=source.group, place=source.place)
        key = "bracket-winner-of" if isinstance(source, WinnerOf) else "bracket-loser-of"
        return scene.label(key, number=numbers[source.match])

    match = playoff.matches[slot.id]
    if match.result:
        return f"{numbers[slot.id]}. {outcome_words(scene, match)}"
    table = f" · {scene.label('table', table=match.table)}" if match.call else ""
    return f"{numbers[slot.id]}. {' – '.join(map(side, slot.sources))}{table}"
