"""`verify-draw` on honest and altered exports of a round robin, the eliminations and a Swiss."""

import json
import random
from pathlib import Path

import pytest

from tests.mishaps import TWO_FIELDS
from tests.tournaments import START, play_to_end, started_apart, started_in, swiss
from tournament.details import Details
from tournament.formats.double_elimination import DOUBLE_ELIMINATION
from tournament.formats.knockout import KNOCKOUT
from tournament.formats.round_robin import ROUND_ROBIN
from tournament.rules import attendance
from views.export import export
from views.public import public_copy

FIELDS = {
    "robin": (ROUND_ROBIN, 5),
    "knockout": (KNOCKOUT, 6),
    "double": (DOUBLE_ELIMINATION, 8),
    "swiss": (swiss(3), 7),
}


def with_latecomer(format_, count):
    return attendance.add_guest(started_in(format_, count), Details("Late Comer", "BIF"), START).tournament


def finished(field):
    return export(public_copy(play_to_end(with_latecomer(*FIELDS[field]), random.Random(1))))


@pytest.fixture
def verify(cli):
    def run(exported):
        Path("export.json").write_text(json.dumps(exported))
        return cli("verify-draw", "export.json")

    return run


def assert_refused(run, cause):
    assert run.code == 1
    assert run.err.startswith("Not verified")
    assert cause in run.err


@pytest.mark.parametrize("field", FIELDS)
def test_an_honest_export_is_verified_at_the_draw_and_at_the_end(verify, field):
    at_draw, at_end = verify(export(started_in(*FIELDS[field]))), verify(finished(field))
    for run in (at_draw, at_end):
        assert (run.code, run.err) == (0, "")
        assert "Verified: draw number 1" in run.out
    assert "lots is revealed at the end" in at_draw.out
    assert "Verified: the seed for lots" in at_end.out


@pytest.mark.parametrize("count", [6, 8], ids=["in place of a bye", "in a round of its own"])
def test_a_knock_out_is_verified_with_its_latecomer_and_only_in_their_seat(verify, count):
    exported = export(with_latecomer(KNOCKOUT, count))
    (match,) = (match for match in exported["matches"] if count + 1 in match["players"])
    assert f"Match {match['id']}: {match['players'][0]}, {count + 1}\n" in verify(exported).out
    for seat, cause in ((str(count + 2), "should hold players"), ("A", "no seat of the bracket")):
        exported["latecomers"][0]["joined"] = seat
        assert_refused(verify(exported), cause)


@pytest.mark.parametrize("field", FIELDS)
def test_a_hidden_latecomer_or_an_emptied_draw_is_found(verify, field):
    exported = finished(field)
    for change in ({"latecomers": []}, {"draw": exported["draw"] | {"players": []}}):
        assert_refused(verify(exported | change), "not those who were drawn")


def test_a_first_round_that_was_paired_again_for_a_leaver_is_verified_and_says_so(verify):
    drawn = started_in(swiss(3), 7)
    leaver = drawn.draw.order[0]
    run = verify(export(attendance.withdraw(drawn, leaver, START).tournament))
    assert (run.code, f"without those who had left: {leaver}." in run.out) == (0, True)


def test_a_swiss_bye_that_went_to_someone_else_is_found(verify):
    exported = finished("swiss")
    exported["byes"][0]["player"] = exported["matches"][0]["players"][0]
    assert_refused(verify(exported), "bye to someone else")


@pytest.mark.parametrize("field", FIELDS)
@pytest.mark.parametrize(("seed", "cause"), [("draw", "the draw's seed"), ("lots", "the seed for lots")])
def test_another_seed_is_found(verify, field, seed, cause):
    exported = finished(field)
    exported[seed]["seed"] = "another"
    assert_refused(verify(exported), cause)


@pytest.mark.parametrize("field", ["knockout", "double", "swiss"])
def test_swapped_opponents_in_the_first_round_are_found(verify, field):
    exported = finished(field)
    one, other = (match["players"] for match in exported["matches"][:2])
    one[1], other[1] = other[1], one[1]
    assert_refused(verify(exported), "should hold players")


@pytest.mark.parametrize(("field", "cause"), [("knockout", "should hold players"), ("swiss", "one's bye")])
def test_another_draw_number_is_found(verify, field, cause):
    exported = finished(field)
    exported["draw"]["number"] = 2
    assert_refused(verify(exported), cause)


def test_a_drawn_player_who_is_missing_from_a_round_robin_is_found(verify):
    exported = finished("robin")
    (table,) = exported["groups"]
    table["standings"] = [row for row in table["standings"] if row["player"] != 3]
    assert_refused(verify(exported), "group A should hold players [1, 2, 3, 4, 5]")


def test_a_format_of_a_later_release_is_named(verify):
    run = verify(finished("swiss") | {"format": {"kind": "ladder"}})
    assert run.code == 1
    assert "does not know the format “ladder”" in run.err


@pytest.mark.parametrize("formats", [*TWO_FIELDS.values(), (KNOCKOUT, KNOCKOUT)])
def test_a_field_apart_is_verified_too(verify, formats):
    drawn = started_apart(formats[0], 7, formats[1], 5)
    late = attendance.add_guest(drawn, Details("Late Comer", category="Women"), START).tournament
    exported = export(play_to_end(late, random.Random(1)))
    assert "The field apart “Women”" in verify(exported).out
    exported["players"][0]["division"] = None
    assert_refused(verify(exported), "not those who were drawn")


def test_an_altered_draw_of_a_field_apart_is_refused(verify):
    exported = export(started_apart(ROUND_ROBIN, 4, KNOCKOUT, 4))
    one, other = (match["players"] for match in exported["matches"] if match["id"].startswith("B-r4"))
    one[0], other[0] = other[0], one[0]
    assert_refused(verify(exported), "should hold")
