import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsing.faculties import RTU_FACULTIES, likeliest_first, match_faculty

SPELLINGS = {
    "BMF": (
        "b m f",
        "BMF-2",
        "Būvniecības un mašīnzinību fakultātē",
        "buvniecibas fak.",
        "Būvn. un maš. fak.",
        "Faculty of Civil & Mechanical Engineering",
        "Mechanical engineering",
    ),
    "DITEF": (
        "ditef.",
        "RTU D.I.T.E.F., 2. k.",
        "es mācos DITEF 2. kursā",
        "DITEF (ex DTF)",
        "Datorzinātnes, informācijas tehnoloģijas un enerģētikas fakultāte (DITEF)",
        "Datorzinātņu fakultāte",
        "Datorzinātnes, IT un enerģētikas",
        "Computer Science, 2nd year",
        "Faculty of Computer Science, Information Technology and Energy",
    ),
    "DTF": ("Dabaszinātņu un tehnoloģiju fakultāte", "dabas zinātnes", "Natural Sciences and Technologies"),
    "IEVF": ("Inženierekonomikas un vadības fakultāte, muitas programma", "Economics and Management"),
    "ADI": ("Arhitektūras un dizaina institūtā", "arhitektūra", "RTU Institute of Architecture and Design"),
    "LJA": ("RTU Latvijas Jūras akadēmija", "Jūras akadēmijā", "Maritime Academy"),
}


@pytest.mark.parametrize(("faculty", "text"), [(f, text) for f in SPELLINGS for text in SPELLINGS[f]])
def test_a_faculty_is_known_however_it_is_ordinarily_written(faculty, text):
    assert match_faculty(text, RTU_FACULTIES) == faculty


@pytest.mark.parametrize(
    "text",
    [
        *("", "-", "RTU", "fakultāte", "Erasmus", "DIETF", "DITF", "radio"),
        *("BMF / DTF", "DTF vai DITEF", "not BMF", "Latvijas Jūras akadēmija (BMF)"),
        *("Engineering", "Tehnoloģiju fakultāte", "Civil law", "Jur. fak.", "LU Datorzinātnes"),
    ],
)
def test_a_doubtful_text_matches_nothing(text):
    assert match_faculty(text, RTU_FACULTIES) is None


def test_a_full_name_counts_only_if_its_faculty_takes_part():
    assert match_faculty("Latvijas Jūras akadēmija", ["BMF", "DTF"]) is None


def test_a_short_name_is_doubtful_if_its_initials_are_another_faculty():
    assert match_faculty("Arhitektūras fakultāte", ["AF", "ADI"]) is None


@pytest.mark.parametrize(
    ("text", "faculty"),
    [
        ("MLKF", "MLĶF"),
        ("Faculty of Materials Science (MLĶF)", "MLĶF"),
        ("MLĶF – Materiālzinātne", "MLĶF"),
        ("Faculty of Science", "Science"),
        ("computer science (2nd year)", "Computer Science"),
        ("Political Science", None),
    ],
)
def test_a_tournament_may_have_faculties_of_its_own(text, faculty):
    assert match_faculty(text, ["MLĶF", "Science", "Computer Science"]) == faculty


@pytest.mark.parametrize(
    ("text", "faculty"), [("DIETF", "DITEF"), ("IVEF", "IEVF"), ("enerģētika", "DITEF"), ("dizains", "ADI")]
)
def test_the_likeliest_faculty_is_offered_first(text, faculty):
    assert likeliest_first(text, RTU_FACULTIES)[0] == faculty


@given(st.text())
def test_every_faculty_is_offered_once_whatever_was_written(text):
    assert sorted(likeliest_first(text, RTU_FACULTIES)) == sorted(RTU_FACULTIES)
