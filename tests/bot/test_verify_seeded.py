"""A seeded draw can be repeated: by `verify-draw` from the export, and by hand from the protocol."""

import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from tests.tournament.test_seeding import rated
from tests.tournaments import START, swiss
from tests.views.test_documents_protocol import protocol
from tournament.formats.double_elimination import DOUBLE_ELIMINATION
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.plan import Format
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.rules import draw
from views.export import export
from views.public import public_copy

FORMATS = [Format(3, 2), KNOCKOUT, DOUBLE_ELIMINATION, swiss(3)]


def drawn(format_):
    """Of eleven players, the first seven have a rating."""
    t = rated(11)
    t = t.with_entries(*(replace(t.entries[player], rating="") for player in range(8, 12)))
    return draw.make_draw(t, format_, START).tournament


def verify(cli, exported):
    Path("export.json").write_text(json.dumps(exported))
    return cli("verify-draw", "export.json")


@pytest.mark.parametrize("format_", [*FORMATS, ROUND_ROBIN])
def test_a_seeded_draw_is_verified(cli, format_):
    run = verify(cli, export(public_copy(drawn(format_))))
    assert (run.code, run.err) == (0, "")
    assert "1, 2, 3, 4, 5, 6, 7" in run.out


@pytest.mark.parametrize("format_", FORMATS)
def test_a_seeding_other_than_the_one_that_was_used_is_found(cli, format_):
    exported = export(drawn(format_))
    first, *_, last = exported["draw"]["seeding"]["players"]
    first["rank"], last["rank"] = last["rank"], first["rank"]
    assert verify(cli, exported).err.startswith("Not verified")


def test_the_protocol_lists_the_seeded_and_its_recipe_gives_the_groups():
    t = drawn(Format(3, 2))
    text = protocol(t)
    assert "Seeding, by rating Rank No. Name 1 1 Player 1 2 2 Player 2" in text
    assert "SEED:pots:draw:1:NUMBER" in text

    def by_hash(players, prefix):
        return sorted(players, key=lambda player: sha256(f"{prefix}:1:{player}".encode()).hexdigest())

    order = [*range(1, 8), *by_hash(range(8, 12), f"{t.seeds.draw}:draw")]
    pots = [by_hash(order[start : start + 3], f"{t.seeds.draw}:pots:draw") for start in range(0, 11, 3)]
    dealt = [player for pot in pots for player in pot]
    assert [list(group.members) for group in t.groups.values()] == [dealt[group::3] for group in range(3)]


def test_a_field_apart_has_a_seeding_of_its_own_in_the_export_and_the_protocol(cli):
    t = rated(12)
    t = replace(t, settings=t.settings.changed(categories=["Women"], play_apart={"Women": 4}))
    t = t.with_entries(*(replace(t.entries[player], category="Women") for player in (3, 6, 9, 12)))
    t = draw.make_draw(t, KNOCKOUT, START).tournament
    run = verify(cli, export(t))
    assert (run.code, "taken as published: 3, 6, 9, 12." in run.out) == (0, True)
    assert "Women · Seeding, by rating Rank No. Name 1 3 Player 3" in protocol(t)
