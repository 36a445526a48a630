"""Who is late (6.2). The deadline is 24 March 2020 at 23:59:59 in Riga, two hours ahead of UTC."""

from datetime import UTC, datetime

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
        ("2020/03/24 9:59:59 p.m. GMT+0", "2020/03/24 10:00:00 p. m. UTC"),
        ("2020/03/24 2:59:59 PM PDT", "2020/03/24 6:00:00 p.m. EDT"),
        ("2020-03-24 22:59:59 Europe/Berlin", "2020-03-24 22:00 (London time)"),
        ("24.03.2020 23:59 Eastern European Standard Time", "25.03.2020 0:00 Austrumeiropas laiks"),
        ("Tue Mar 24 2020 23:59:59 GMT+0200 (EET)", "Wed, 25 Mar 2020 00:00:00 +0200"),
        ("24.03.2020 11:30", "24.03.2020 24:00"),
        ("2020-03-24 23:59 EET+2", "2020-03-25 00:00 (UTC+02:00)"),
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


def test_a_stamp_is_an_aware_moment_on_the_24_hour_clock():
    assert read(stamped("3/20/20 4:30")).rows[0].stamp == datetime(2020, 3, 20, 2, 30, tzinfo=UTC)


def days(sheet):
    return [f"{row.stamp:%d %b}" for row in sheet.rows]


def test_a_reading_in_the_future_yields_to_one_in_the_past_for_the_whole_column():
    assert days(read(stamped("3/8/2020 13:44", "2/3/2020 10:00"), now=DEADLINE)) == ["08 Mar", "03 Feb"]


def test_an_open_order_that_changes_the_queue_is_pointed_out():
    sheet = read(stamped("2/3/2020 10:00", "2020-02-20 10:00"))
    assert (days(sheet), sheet.unsure_stamps) == (["02 Mar", "20 Feb"], (2,))


def test_an_open_order_that_keeps_the_queue_is_not():
    sheet = read(stamped("3/1/2020 10:00", "3/2/2020 10:00"))
    assert (days(sheet), sheet.unsure_stamps) == (["01 Mar", "02 Mar"], ())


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


@pytest.mark.parametrize("stamp", ["last week", "31.02.2020", "16:30", "2020-03-20 10:00 IST"])
def test_a_stamp_that_cannot_be_read_is_a_problem(stamp):
    assert keys(stamped(stamp)) == ["sheet-bad-time"]
