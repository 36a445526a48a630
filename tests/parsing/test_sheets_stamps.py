"""Which rows are late (6.2). The deadline is 24 March 2020 at 23:59:59 in Riga, two hours ahead of UTC."""

from datetime import datetime

import pytest

from parsing.sheets import SheetProblem
from tests.parsing.test_sheets import DEADLINE, RIGA, keys, problems, read


def stamped(*stamps):
    return "Timestamp;Name;Faculty\n" + "".join(f"{stamp};Ilze {n};EEF\n" for n, stamp in enumerate(stamps))


def lateness(content, deadline=DEADLINE):
    return [row.late for row in read(content, deadline).rows]


@pytest.mark.parametrize(
    ("last_on_time", "first_late"),
    [
        ("2020/03/24 11:59:59 PM GMT+2", "2020/03/25 12:00:00 AM GMT+2"),
        ("2020/03/24 11:59:59 pēcpusdienā EET", "2020/03/25 12:00:00 priekšpusdienā EET"),
        ("2020/03/24 4:59:59 PM GMT-5", "2020/03/24 5:00:00 PM GMT-5"),
        ("2020-03-24T21:59:59.999Z", "2020-03-24T22:00:00.000Z"),
        ("2020-03-25T03:29:59+05:30", "2020-03-25T03:30:00+0530"),
        ("2020-03-24 23:59:59.900000", "2020-03-25 00:00:00"),
        ("24.03.2020 23:59:59", "25.03.2020 0:00:00"),
        ("24.03.2020. 23.59.59", "25.03.2020. 00.00.00"),
        ("2020.24.3 23:59:59", "2020.25.3 00:00:00"),
        ("3/24/20 23:59", "3/25/20 0:00"),
        ("24/03/2020 23:59:59", "25/03/2020 00:00:00"),
        ("24 Mar 2020", "25 Mar 2020"),
        ("24 March", "25 March"),
        ("43914,999988", "43915"),
    ],
)
def test_a_row_is_late_from_the_first_second_after_the_deadline(last_on_time, first_late):
    assert lateness(stamped(last_on_time, first_late)) == [False, True]


def test_a_stamp_with_no_offset_follows_summer_time():
    deadline = datetime(2020, 6, 15, 12, tzinfo=RIGA)
    stamps = stamped("2020-06-15 12:00:00", "2020-06-15 12:00:01", "2020-06-15 09:00:01 UTC")
    assert lateness(stamps, deadline) == [False, True, True]


@pytest.mark.parametrize(
    "times", ["Start time;Completion time", "Sākuma laiks;Pabeigšanas laiks", "Время начала;Время выполнения"]
)
def test_a_form_counts_from_when_it_was_completed(times):
    assert lateness(f"{times};Full name;Faculty\n24.03.2020 23:58;25.03.2020 0:03;Ilze Krāsa;EEF") == [True]


def test_a_row_with_no_stamp_is_on_time():
    assert lateness(stamped("", "25.03.2020")) == [False, True]


@pytest.mark.parametrize(
    ("stamps", "late"),
    [
        (("20.03.2020", "25.03.2020"), False),
        (("25.03.2020", "20.03.2020"), False),
        (("25.03.2020",) * 2, True),
    ],
)
def test_a_student_who_applied_twice_is_on_time_if_either_row_was(stamps, late):
    assert lateness("Date;Name;Faculty\n" + "".join(f"{stamp};Ilze Krāsa;EEF\n" for stamp in stamps)) == [
        late
    ]


def test_one_stamp_settles_the_order_of_day_and_month_for_the_column():
    assert lateness(stamped("04/03/2020 10:00", "13/03/2020 10:00")) == [False, False]
    assert lateness(stamped("04/03/2020 10:00", "03/13/2020 10:00")) == [True, False]


def test_an_open_order_does_not_matter_if_both_readings_agree():
    assert lateness(stamped("02/03/2020 10:00", "05/06/2020 10:00")) == [False, True]


@pytest.mark.parametrize("others", [(), ("2020-03-13",), ("13/03/2020", "03/13/2020")])
def test_an_open_order_is_a_problem_if_it_decides_who_is_late(others):
    assert problems(stamped("04/03/2020 10:00", *others)) == [
        SheetProblem("sheet-ambiguous-date", {"row": 2, "value": "04/03/2020 10:00"})
    ]


@pytest.mark.parametrize("stamp", ["last week", "31.02.2020", "16:30", "2020-03-20 10:00 PST"])
def test_a_stamp_that_cannot_be_read_is_a_problem(stamp):
    assert keys(stamped(stamp)) == ["sheet-bad-time"]
