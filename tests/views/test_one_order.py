"""The table, the messages, the documents and the export all give the same places and prizes."""

import re

import pytest

from handlers.app.publishing import notices_for
from handlers.me import me
from tests.mishaps import KINDS, ended, moments
from tests.tournaments import START
from tournament import events
from views.boards.standings import all_standings
from views.documents.protocol import result_sections
from views.export import export
from views.language import words_in
from views.scene import Scene
from views.screen import Screen


def first_number(pattern, shown):
    found = re.search(pattern, Screen.of(shown).text)
    return found and int(found[1])


@pytest.mark.parametrize(("format_", "scoring"), KINDS)
def test_every_view_of_an_ending_gives_the_same_places_and_medals(format_, scoring):
    for over in filter(None, map(ended, list(moments(format_, scoring, seed=7))[::-4])):
        scene, exported = Scene(over, words_in("en"), START), export(over)
        places = {player["number"]: player["place"] for player in exported["players"] if player["place"]}
        by_name = {over.entries[player].name: place for player, place in places.items()}

        notices = notices_for(events.Finished(over.podium, is_correction=False), over)
        closing = {notice.to[0]: notice.render(scene) for notice in notices if notice.to[0] in over.entries}
        assert {p: first_number(r"You finished <b>(\d+)", text) for p, text in closing.items()} == places
        for player, place in places.items():
            assert first_number(r"You finished <b>(\d+)", me(scene, over.entries[player])) == place
            medal = re.search(rf"(.) {over.entries[player].name}\b", closing[player].text.split("\n\n")[1])
            assert (medal and "🥇🥈🥉".index(medal[1]) + 1) == (
                place if player in exported["podium"] else None
            )

        of_each_field = result_sections(scene)[: len(over.divisions)]
        rows = [row for section in of_each_field for row in section.tables[0].rows]
        in_protocol = {row[1].value: int(str(row[0].value).partition("–")[0]) for row in rows}
        assert {name: place for name, place in in_protocol.items() if name != "—"} == by_name

        for own in (own for own in scene.divisions if not own.tournament.playoff):
            in_table = re.findall(r"^(\d+) ", all_standings(own), re.MULTILINE)
            group = next(g for g in exported["groups"] if g["name"] in own.tournament.groups)
            standings = [row for row in group["standings"] if row["place"]]
            assert [int(place) for place in in_table] == [places[row["player"]] for row in standings]
