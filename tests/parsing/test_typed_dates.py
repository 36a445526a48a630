from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsing.typed_dates import Typed, read_moments

TODAY = date(2027, 3, 10)
MARCH_26 = date(2027, 3, 26)


def read(text):
    return read_moments(text, TODAY)


@pytest.mark.parametrize(
    "text",
    [
        "26.03.2027 16:30",
        "26.03.2027. plkst. 16.30",
        "26.03.2027.plkst.16.30",
        "26.03.2027, 16.30",
        "26.03 16.30",
        "2027-03-26 16.30",
        "2027-03-26T16:30",
        "3/26/2027 4:30PM",
        "March 26th, 2027 at 4:30 pm",
        "26 March - 4.30 p.m.",
        "2027. gada 26. martā plkst. 16:30",
        "26. martā 4.30 pēcpusdienā",
        "16:30 26.03.2027",
        "at 16:30 on the 26th of March",
        "  26\u00a0MARCH   16:30 ",
    ],
)
def test_a_day_with_a_time_is_understood(text):
    assert read(text) == [Typed(MARCH_26, time(16, 30))]


@pytest.mark.parametrize(
    "text",
    [
        *("26.03.2027", "26.03.2027.", "26. 03. 2027", "26.3.27", "26.03.27", "26.03.", "26.03"),
        *("2027-03-26", "2027/3/26", "26/03/2027", "03/26/2027", "26/03", "26-Mar-27"),
        *("26 March", "26 mar 2027", "March 26", "Mar. 26th"),
        *("26. martā", "26.marta", "26. marts 2027", "2027. gada 26. marts", "2027.g. 26.martā"),
    ],
)
def test_a_day_alone_has_no_time(text):
    assert read(text) == [Typed(MARCH_26, None)]


@pytest.mark.parametrize(
    "names",
    [
        "January February March April May June July August September October November December",
        "jan feb mar apr may jun jul aug sept oct nov dec",
        "janvāris februāris marts aprīlis maijs jūnijs jūlijs augusts"
        " septembris oktobris novembris decembris",
        "janvārī februārī martā aprīlī maijā jūnijā jūlijā augustā septembrī oktobrī novembrī decembrī",
        "janvara februara marta aprīļa maija junija julija augusta septembra oktobra novembra decembra",
        "janv. febr. mar. apr. mai. jūn. jul. aug. sep. okt. nov. dec.",
    ],
)
def test_every_month_is_known_by_name_abbreviation_and_case(names):
    assert [read(f"5. {name} 2028") for name in names.split()] == [
        [Typed(date(2028, month, 5), None)] for month in range(1, 13)
    ]


@pytest.mark.parametrize(
    ("text", "day"),
    [("today", 10), ("Šodien", 10), ("Tomorrow", 11), ("rīt", 11), ("rit", 11), ("parīt", 12)],
)
def test_near_days_have_names(text, day):
    assert read(text) == [Typed(date(2027, 3, day), None)]
    assert read(f"{text} 18.00") == [Typed(date(2027, 3, day), time(18))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("16:30", time(16, 30)),
        ("16.30", time(16, 30)),
        ("16.30.", time(16, 30)),
        ("9:05:15", time(9, 5, 15)),
        ("4pm", time(16)),
        ("12 am", time(0)),
        ("12 pm", time(12)),
        ("plkst. 9", time(9)),
        ("at 16", time(16)),
        ("plkst. 12.04", time(12, 4)),
    ],
)
def test_a_time_alone_has_no_day(text, expected):
    assert read(text) == [Typed(None, expected)]


def test_seconds_are_kept():
    assert read("2027-03-26T16:30:15") == [Typed(MARCH_26, time(16, 30, 15))]


def test_slashes_leave_the_order_of_day_and_month_open():
    assert read("03/04/2027") == [Typed(date(2027, 4, 3), None), Typed(date(2027, 3, 4), None)]
    assert read("04/04/2027") == [Typed(date(2027, 4, 4), None)]


def test_dots_always_put_the_day_first():
    assert read("03.04.2027") == [Typed(date(2027, 4, 3), None)]
    assert read("03.26.2027") == []


def test_two_dotted_numbers_may_be_a_day_or_a_time():
    assert read("12.04") == [Typed(date(2027, 4, 12), None), Typed(None, time(12, 4))]


def test_a_closing_dot_or_a_time_after_them_makes_them_a_day():
    assert read("12.04.") == [Typed(date(2027, 4, 12), None)]
    assert read("12.04 10.05") == [Typed(date(2027, 4, 12), time(10, 5))]


def test_at_four_may_be_morning_or_afternoon():
    assert read("at 4") == [Typed(None, time(4)), Typed(None, time(16))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("10 March", TODAY), ("9 March", date(2028, 3, 9)), ("29 February", date(2028, 2, 29))],
)
def test_with_no_year_the_next_such_day_is_meant(text, expected):
    assert read(text) == [Typed(expected, None)]


@pytest.mark.parametrize(
    "text",
    [
        *("31.04.2027", "29.02.2027", "30 February", "13/13/2027", "12.13.27", "26.03.0027"),
        *("25:00", "16:60", "13 am", "26.03.2027 24:30"),
        *(
            "",
            "soon",
            "26",
            "March",
            "26 Marchs",
            "26 March maybe",
            "26 March 16",
            "today tomorrow",
            "1 " * 500,
        ),
    ],
    ids=lambda text: text[:20],
)
def test_impossible_dates_and_leftover_words_give_no_reading(text):
    assert read(text) == []


@given(st.text() | st.text("0123456789.:/- ٣²tapm", max_size=20))
def test_any_text_gives_distinct_readings_that_say_something(text):
    readings = read(text)
    assert len(set(readings)) == len(readings)
    assert Typed(None, None) not in readings
