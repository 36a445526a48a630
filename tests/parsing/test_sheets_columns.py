"""Finding the header, and the right column under it."""

import pytest

from parsing.sheets import SheetProblem, Wanted, read_sheet
from tests.parsing.test_sheets import HEADER, keys, people, problems, read

ILZE = [("Ilze Krāsa", "EEF", "211REB005")]
MICROSOFT = "ID;Start time;Completion time;Email;Name"
MICROSOFT_ROW = "1;3/20/20 9:00:00;3/20/20 9:02:00;ilze@example.org"


@pytest.mark.parametrize(
    "header",
    [
        "name;faculty;student_id",
        "FullName;FACULTY ;StudentID",
        "1. What is your name?;2. Which faculty do you study at?;3. What is your student ID number?",
        "First and last name *;Faculty name;Student card no.",
        "Name (as on your student ID);Your faculty;Matriculation number",
        "Participant;Faculty;ID",
        "Who are you?;Faculty;Reg. No",
        "Name;Struktūrvienība;Kods ORTUSā",
        "Vārds, uzvārds;Fakultāte;Studenta apliecības nr.",
        "Kā tevi sauc?;Kurā fakultātē tu studē?;Kāds ir tavs studenta apliecības numurs?",
        "Vards Uzvards / Full name;Fakultate / Faculty;Stud. apl. nr.",
        "ФИО;Факультет;Номер студенческого билета",
        "Как вас зовут?;На каком факультете вы учитесь?;Номер зачётки",
    ],
)
def test_headings_may_be_words_or_questions_in_three_languages(header):
    assert people(f"{header}\nIlze Krāsa;DTF;211REB005") == [("Ilze Krāsa", "DTF", "211REB005")]


@pytest.mark.parametrize(
    "header",
    [
        "NameSurname;facultyname;studentidnumber",
        "vardsunuzvards;TavaFakultāte;StudentaApliecībasNr",
        "StudentName;Faculty;StudentID",
    ],
)
def test_the_words_of_a_heading_may_be_run_together(header):
    assert people(f"{header}\nIlze;Law;17") == [("Ilze", "Law", "17")]


@pytest.mark.parametrize("names", ["Last name;First name", "Surname;Name", "Uzvārds;Vārds", "Фамилия;Имя"])
def test_two_name_columns_join_as_first_name_then_surname(names):
    assert people(f"Student ID;{names};Faculty\n211REB005;Krāsa;Ilze;EEF") == ILZE


@pytest.mark.parametrize(
    "name", ["Ilze Krāsa;Krāsa", "Ilze Krāsa;ilze krasa", "Ilze Krāsa;Krāsa Ilze", "Ilze;Ilze Krāsa"]
)
def test_what_is_written_in_both_name_columns_is_not_doubled(name):
    assert people(f"Name;Surname;Faculty;Student ID\n{name};EEF;211REB005") == ILZE


def test_a_first_name_may_be_the_same_as_the_surname():
    assert people("Name;Surname;Faculty\nThomas;Thomas;EEF") == people("Name;Faculty\nThomas Thomas;EEF")


@pytest.mark.parametrize(
    "heading",
    [
        "Username",
        "Telegram name",
        "Team name",
        "Names of friends",
        "Student e-mail",
        "Student phone number",
        "Do you have a student ID?",
        "Faculty you cheer for",
        "Date of birth",
        "I agree that my name and faculty are published",
        "Piekrītu, ka mans vārds un uzvārds tiek publicēts",
    ],
)
def test_a_column_that_only_mentions_a_topic_is_passed_over(heading):
    assert people(f"{heading};Name;Faculty\nYes;Ilze Krāsa;EEF") == [("Ilze Krāsa", "EEF", None)]


@pytest.mark.parametrize("account", ["", "ilze.krasa"])
@pytest.mark.parametrize(
    ("questions", "answers"),
    [("Name2", "Ilze Krāsa"), ("Name for the diploma", "Ilze Krāsa"), ("Name1;Surname", "Ilze;Krāsa")],
)
def test_microsofts_own_name_column_yields_to_the_question(account, questions, answers):
    content = f"{MICROSOFT};{questions};Faculty;ID2\n{MICROSOFT_ROW};{account};{answers};EEF;211REB005"
    assert people(content) == ILZE


def test_the_account_name_serves_if_the_form_asks_for_none_but_the_running_id_never_does():
    assert people(f"{MICROSOFT};Faculty\n{MICROSOFT_ROW};Ilze Krāsa;EEF") == [("Ilze Krāsa", "EEF", None)]


def test_titles_empty_rows_and_repeated_headers_are_skipped_but_keep_their_numbers():
    title = "Novuss: name and faculty\nTournament name: Spring,Faculty: all\n\n"
    sheet = read(f"{title}{HEADER}Ilze Krāsa,EEF,\n,,\n  \n{HEADER}Uģis Vējš,BIF\n```\n")
    assert [(row.row, row.name) for row in sheet.rows] == [(5, "Ilze Krāsa"), (9, "Uģis Vējš")]


def test_two_columns_that_ask_the_same_are_a_problem_only_if_they_disagree():
    header = "Name,Faculty,Your faculty\n"
    assert people(header + "Ilze Krāsa,,EEF") == people(header + "Ilze Krāsa,EEF,EEF")
    assert problems(header + "Ilze Krāsa,EEF,BIF") == [
        SheetProblem("sheet-rival-columns", {"row": 1, "first": "Faculty", "second": "Your faculty"})
    ]


def test_a_missing_name_column_is_reported_with_the_headings_that_were_found():
    assert problems("Group;Faculty\n2;EEF") == [
        SheetProblem("sheet-no-name-column", {"row": 1, "value": "Group, Faculty"})
    ]


def test_a_second_header_over_other_columns_is_a_problem():
    assert keys("Name,Faculty\nIlze Krāsa,EEF\nFaculty,Name\nBIF,Uģis Vējš") == ["sheet-second-header"]


def test_the_columns_that_were_read_are_named_and_so_are_the_other_filled_ones():
    sheet = read("Uzvārds;Vārds;E-pasts;Piezīmes;;\nKrāsa;Ilze;ilze@example.org;;211REB005;paid")
    assert sheet.used == {"name": ("Vārds", "Uzvārds"), "student_id": ("E",)}
    assert sheet.unused == ("E-pasts", "F")


@pytest.mark.parametrize(
    ("headings", "cells"),
    [("Partner's ID", "211REB006"), ("Mine,Theirs", "211REB005,211REB006"), ("Born", "2001-03-04 00:00:00")],
)
def test_values_alone_do_not_claim_a_column_that_may_be_about_something_else(headings, cells):
    assert read(f"Name,{headings}\nIlze Krāsa,{cells}").used == {"name": ("Name",)}


def test_a_registration_number_need_not_look_like_rtus():
    assert people("Name,Reg. No\nIlze Krāsa,2110005") == [("Ilze Krāsa", None, "2110005")]


@pytest.mark.parametrize(
    "heading",
    ["", "Name", "Names", "Vārds, uzvārds", "Dalībnieki", "Name for the diploma", "Novuss 2027"],
)
@pytest.mark.parametrize("mark", ["", "1. ", "- "])
def test_a_list_of_names_alone_is_read_with_a_heading_or_with_none(heading, mark):
    names = ["Ilze Krāsa", "李明", "Priya O'Neil"]
    content = "\n".join([heading, *(mark + name for name in names)])
    assert people(content) == [(name, None, None) for name in names]


def test_a_list_may_hold_first_names_only():
    assert people("Players\nIlze\nUģis") == [("Ilze", None, None), ("Uģis", None, None)]


def test_one_known_heading_marks_the_header():
    sheet = read("Timestamp,Untitled question\n2020-03-20 10:00,Ilze Krāsa")
    assert (len(sheet.rows), sheet.used) == (1, {"name": ("Untitled question",), "stamp": ("Timestamp",)})


def test_with_no_header_the_values_tell_the_columns_apart():
    sheet = read("1;2020-03-20 10:00:07;Faculty of Natural Sciences;Ilze Krāsa;211REB005")
    assert sheet.used == {"name": ("D",), "faculty": ("C",), "student_id": ("E",), "stamp": ("B",)}
    assert (len(sheet.rows), sheet.unused) == (1, ("A",))


@pytest.mark.parametrize(
    ("content", "doubted"),
    [
        ("Nombre,Facultad\nIlze Krāsa,DTF\nUģis Vējš,BMF", [1]),
        ("Nr.;Nombre Completo\n1;Ilze Krāsa\n2;Uģis Vējš", [1]),
        ("Spring 2027\nNombre completo\nIlze Krāsa\nUģis Vējš\nVera Lose", [1, 2]),
        ("Zeit,Wer\n2020-03-20 10:00:07,Ilze Krāsa\n2020-03-20 10:01:07,Uģis Vējš", [1]),
        ("Ilze Krāsa,1,paid\nUģis Vējš,2,\nVera,3,", []),
    ],
)
def test_top_rows_that_are_unlike_the_rest_may_be_headings(content, doubted):
    sheet = read(content)
    assert len(sheet.rows) == len(content.splitlines())
    assert [row.row for row in sheet.rows if row.may_be_heading] == doubted


@pytest.mark.parametrize(
    ("headings", "cells"),
    [("Text1", "2020-03-17T19:25:20+"), ("Time", "after five"), ("Date;Time", "2020-03-17;16:30")],
)
def test_a_column_that_was_only_guessed_is_dropped_and_refuses_nothing(headings, cells):
    sheet = read(f"Name;{headings}\nIlze Krāsa;{cells}")
    assert (sheet.used, sheet.unused) == ({"name": ("Name",)}, tuple(headings.split(";")))


def test_in_a_guessed_column_of_names_what_is_no_name_is_passed_over():
    assert read("Ilze Krāsa\n12345\nUģis Vējš").passed_over == (2,)


@pytest.mark.parametrize("header", ["Place;Name", "Places;Player", "Vieta;Sportists", "VIETAS;Vārds"])
def test_any_other_column_is_found_by_its_labels(header):
    sheet = read_sheet(f"{header}\n1;Ilze Krāsa".encode(), {"place": Wanted(["Place", "Vieta"])})
    assert [(row.name, row.answers) for row in sheet.rows] == [("Ilze Krāsa", {"place": "1"})]


@pytest.mark.parametrize(
    ("headings", "cells", "answer"),
    [("Gender", "Female", "Female"), ("Group", "women", "women"), ("Category;Plays", "II;Men", "Men")],
)
def test_a_category_is_found_by_its_choices_or_else_by_its_heading(headings, cells, answer):
    sheet = read(
        f"Name;{headings}\nIlze Krāsa;{cells}", wanted={"category": Wanted(choices=("Women", "Men"))}
    )
    assert sheet.rows[0].answers == {"category": answer}


def test_a_comma_in_a_list_of_names_does_not_cut_a_name_short():
    assert keys("Krāsa, Ilze\nUģis Vējš\nVera Lose") == ["sheet-extra-cells"]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ("Surname,Faculty\nKrāsa,EEF", "sheet-no-name-column"),
        ("Ilze,Krāsa,211REB005", "sheet-no-header"),
        ("Ilze Krāsa,Uģis Vējš", "sheet-no-header"),
        ('name = "Cup"\ntables = 4', "sheet-no-header"),
        ("see you on friday", "sheet-no-header"),
        (HEADER, "sheet-no-rows"),
        ("", "sheet-empty"),
    ],
)
def test_a_sheet_with_no_list_of_applicants_says_what_it_lacks(content, key):
    assert keys(content) == [key]
