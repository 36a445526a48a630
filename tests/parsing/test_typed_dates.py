from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsing.typed_dates import Typed, read_moments
from views.language import LANGUAGES, words_in
from views.scene import Scene

TODAY = date(2027, 3, 10)  # a Wednesday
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
        "Fri 26 March, 16:30",
        "on Friday the 26th of March @ 4:30 p. m.",
        "26.03. (piektdien) 1630",
        "piektd., 26. martā 16h30",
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
        ("plkst. 19", time(19)),
        ("00:00", time(0)),
        ("0:30", time(0, 30)),
        ("04:30", time(4, 30)),
        ("1630", time(16, 30)),
        ("1030", time(10, 30)),
        ("2030", time(20, 30)),
        ("@9pm", time(21)),
        ("noon", time(12)),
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
    assert read("12.04 13.05") == [Typed(date(2027, 4, 12), time(13, 5))]


@pytest.mark.parametrize(
    ("text", "hour", "minute"),
    [("at 4", 4, 0), ("plkst. 9", 9, 0), ("4:30", 4, 30), ("430", 4, 30), ("1:00", 1, 0), ("11:15", 11, 15)],
)
def test_an_hour_before_noon_with_no_leading_zero_may_be_morning_or_evening(text, hour, minute):
    clocks = [time(hour, minute), time(hour + 12, minute)]
    assert read(text) == [Typed(None, clock) for clock in clocks]
    assert read(f"26 March {text}") == [Typed(MARCH_26, clock) for clock in clocks]


@pytest.mark.parametrize("text", ["2027-03-26 10:30", "Fri 26 March, 10:30"])
def test_iso_and_the_bots_own_form_use_the_24_hour_clock(text):
    assert read(text) == [Typed(MARCH_26, time(10, 30))]


@pytest.mark.parametrize("text", ["24:00", "24.00", "2400", "midnight", "pusnaktī"])
def test_midnight_may_end_a_day(text):
    assert read(text) == [Typed(None, time(0), is_end_of_day=True)]
    assert read(f"26 March {text}") == [Typed(MARCH_26, time(0), is_end_of_day=True)]


def test_an_at_sign_needs_no_spaces():
    assert read("today @9pm") == read("today@9pm") == [Typed(TODAY, time(21))]


def test_four_digits_after_a_day_may_be_a_time_unless_they_are_a_near_year():
    assert read("26 March 1930") == [Typed(date(1930, 3, 26), None), Typed(MARCH_26, time(19, 30))]
    assert read_moments("26 March 2030", date(2029, 12, 1)) == [Typed(date(2030, 3, 26), None)]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        *(
            (name, [12])
            for name in ("Friday", "fri.", "on Friday", "this Friday", "piektdien", "šo piektdien")
        ),
        ("pirmdienā", [15]),
        ("next Monday", [15]),
        ("next Wednesday", [17]),
        ("Wednesday", [10, 17]),
        ("next Friday", [12, 19]),
        ("nākampiektdien", [12, 19]),
    ],
)
def test_a_weekday_alone_is_the_coming_one_and_gives_two_days_where_people_disagree(text, days):
    assert read(text) == [Typed(date(2027, 3, day), None) for day in days]
    assert read(f"{text} 17:00") == [Typed(date(2027, 3, day), time(17)) for day in days]


def test_a_weekday_that_contradicts_its_date_gives_both_days():
    assert read("Thu 26 March 17:00") == [Typed(MARCH_26, time(17)), Typed(date(2027, 3, 25), time(17))]
    assert read("today, Friday") == [Typed(TODAY, None), Typed(date(2027, 3, 12), None)]


def test_a_weekday_settles_the_order_of_day_and_month():
    assert read("Sat 03/04/2027") == [Typed(date(2027, 4, 3), None)]


MOMENTS = st.datetimes(datetime.fromisoformat("2026-01-01"), datetime.fromisoformat("2029-12-31"))


@pytest.mark.parametrize("language", LANGUAGES)
@given(now=MOMENTS, moment=MOMENTS, is_this_year=st.booleans())
def test_every_date_that_the_bot_prints_is_read_back(language, now, moment, is_this_year):
    if is_this_year:  # then the year is not printed
        now = now.replace(year=moment.year, day=min(now.day, 28))
    zone = Scene(None, words_in(language), now).zone
    scene = Scene(None, words_in(language), now.replace(tzinfo=zone))
    moment = moment.replace(second=0, microsecond=0, fold=0)

    with_time = scene.date_and_time(moment.replace(tzinfo=zone))
    assert read_moments(with_time, now.date()) == [Typed(moment.date(), moment.time())]
    day_alone = scene.words.date(moment.replace(tzinfo=zone), "pattern-date")
    assert read_moments(day_alone, now.date()) == [Typed(moment.date(), None)]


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
        *(
            "25:00",
            "16:60",
            "13 am",
            "26.03.2027 24:30",
            "29 February 2027",
            "2027",
            "163015",
            "Friday Monday",
        ),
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
