from datetime import UTC, datetime

import pytest

from bot.cli.tournament_file import read_tournament_file
from bot.problem import Problem

FILE = """name = "Kauss"
venue = "EEF foajē"
applications_close = 2027-03-24
draw_at = 2027-03-26T16:20:00
starts_at = 2027-03-26T16:30:00
tables = 4
faculties = ["BIF", "MLĶF"]
"""


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "t.toml").write_bytes(text.encode(encoding))
    return read_tournament_file(tmp_path / "t.toml")


def test_a_bare_date_means_the_end_of_that_day_and_times_are_in_the_files_zone(tmp_path):
    made = read(tmp_path, FILE + 'hall_closes = "2027-03-26 21:00+01:00"\nreferees = [1001]')
    assert made.applications_close == datetime(2027, 3, 24, 21, 59, 59, tzinfo=UTC)
    assert (made.starts_at.hour, made.hall_closes.hour, made.referees) == (14, 20, (1001,))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads_the_same(tmp_path, encoding):
    assert read(tmp_path, FILE.replace("\n", "\r\n"), encoding) == read(tmp_path, FILE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tables = 4", "tabels = 4", "line 6: tabels: No such setting. Did you mean tables?"),
        ("tables = 4", "", "tables: It is missing. For example: tables = 4"),
        ("tables = 4", "tables = 0", "line 6: tables: Input should be greater than or equal to 1"),
        ("tables = 4", "tables = true", "line 6: tables: "),
        ("tables = 4", "tables = 4\ngroups = 2", "line 7: groups: Move it under a line [format]"),
        ("tables = 4", "[format]\ntables = 4", "line 7: format.tables: This key does not belong to [format]"),
        (
            "tables = 4",
            'tables = 4\ntimezone = "Riga"',
            "line 7: timezone: There is no time zone of that name",
        ),
        ('"Kauss"', "“Kauss”", "line 1: name: Invalid value"),
        ('"Kauss"', '" "', "line 1: name: It is empty"),
        ("2027-03-24", "24.03.2027", "For example: applications_close = 2027-03-24"),
        ("2027-03-24", "2027-03-27", "line 3: applications_close: It is after draw_at"),
        ("2027-03-26T16:30:00", "2027-03-26", "line 5: starts_at: The time of day is missing"),
        ("2027-03-26T16:30:00", "16:30:00", "line 5: starts_at: That is not a date and time"),
        ("2027-03-26T16:30:00", "2027-03-28T03:30:00", "line 5: starts_at: The clocks change"),
        ("2027-03-26T16:30:00", "2027-10-31T03:30:00", "line 5: starts_at: The clocks change"),
        ('"MLĶF"]', '"bif"]', "line 7: faculties: A name is listed twice"),
        (
            '"MLĶF"]',
            '"X"]\n[format]\ngroups = 1\nadvance = 1',
            "line 8: format: A playoff needs at least two",
        ),
    ],
)
def test_an_error_names_the_key_the_line_and_the_remedy(tmp_path, old, new, message):
    with pytest.raises(Problem) as problem:
        read(tmp_path, FILE.replace(old, new))
    assert message in str(problem.value)


@pytest.mark.parametrize(
    ("added", "place", "remedy"),
    [
        (
            "[format]\nplayoff = 4\n[sets]\nplayoff = 2",
            "line 11: sets.playoff",
            "must be odd. For example: playoff = 3",
        ),
        ("[sets]\nplayoff = 3\n[format]\nplayoff = 3", "line 11: format.playoff", "2, 4, 8 or 16 players"),
        ("sets = { final = 4 }", "line 8: sets.final", "must be odd"),
        ("sets.first_stage = 10", "line 8: sets.first_stage", "9. For example: first_stage = 3"),
        ("sets = 3", "line 8: sets", "Write a line [sets]"),
        ('format = "swiss"', "line 8: format", 'For example: kind = "swiss"'),
        (
            '[format]\nkind = "swis"',
            "line 9: format.kind",
            "'round_robin', 'knockout', 'double_elimination', 'swiss'",
        ),
        ("[format]\nkind = swiss", "line 9: kind", 'For example: kind = "swiss"'),
        ("[format]\nrounds = 0", "line 9: format.rounds", "For example: rounds = 7"),
        ("[format]\nfinal = 3", "line 9: format.final", "Move it under a line [sets]"),
        ("playoff = 4", "line 8: playoff", "[format] or [sets]"),
        ("[sets]\nfirststage = 3", "line 9: sets.firststage", "Did you mean first_stage?"),
        ('[sets]\nscoring = "sets"', "line 9: sets.scoring", "Move it above"),
        ('scoring = "regulation"\n[sets]\nfirst_stage = 4', "line 8: scoring", "Choose another scoring"),
        ('scoring = "wins"', "line 8: scoring", "'regulation', 'match' or 'sets'"),
        ('categories = "Women"', "line 8: categories", 'square brackets. For example: categories = ["Women"'),
        ('categories = ["Men", "men"]', "line 8: categories", "listed twice"),
        ("play_apart = { Women = 5 }", "line 8: play_apart", "must be among the categories"),
        ('categories = ["W"]\nplay_apart = { W = 1 }', "line 9: play_apart", "play_apart = { Women = 5 }"),
        ('categories = ["W"]\nplay_apart = { W = true }', "line 9: play_apart", "play_apart = { Women = 5 }"),
        ('categories = ["W"]\nplay_apart = { W = 3, w = 4 }', "line 9: play_apart", "listed twice"),
        ('play_apart = ["Women"]', "line 8: play_apart", "curly brackets"),
        ('players_report = "maybe"', "line 8: players_report", "true or false"),
        ("ask_student_id = 2", "line 8: ask_student_id", "true or false"),
    ],
)
def test_an_error_in_the_rules_of_play_names_its_own_line(tmp_path, added, place, remedy):
    with pytest.raises(Problem) as problem:
        read(tmp_path, FILE + added)
    assert f"{place}: " in str(problem.value)
    assert remedy in str(problem.value)


def test_letter_case_and_no_break_spaces_do_not_matter(tmp_path):
    made = read(tmp_path, FILE + 'language =\u00a0"LV"\ntimezone = "europe/riga"')
    assert (made.language, made.timezone) == ("lv", "Europe/Riga")


def test_a_category_that_plays_apart_is_spelt_as_in_the_list(tmp_path):
    made = read(tmp_path, FILE + 'categories = ["Vīrieši", "U18"]\nplay_apart = { viriesi = 5 }')
    assert made.play_apart == {"Vīrieši": 5}


def test_a_legacy_encoding_is_refused_and_not_misread(tmp_path):
    with pytest.raises(Problem, match="Save it as UTF-8"):
        read(tmp_path, FILE, "cp1257")
