from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dates import DAY, WorldDate, stored_date
from paradox_desk.rules.typed_dates import read_date

NOW = WorldDate(1888, 10, 31, 21 * 60 + 30)


@pytest.mark.parametrize(
    ("reads", "spellings"),
    {
        "1888": [
            "1888",
            " in 1888 ",
            "1888 AD",
            "A.D. 1888",
            "1888 CE",
            "1,888",
            "\uff11\uff18\uff18\uff18",
        ],
        "October 1888": ["Oct 1888", "oct. 1888", "October, 1888", "1888-10", "10/1888"],
        "4 October 1888": [
            *("4 Oct 1888", "the 4th of October, 1888", "October 4th, 1888", "Oct 4 1888"),
            *("1888-10-04", "1888/10/4", "4.10.1888", "Thursday 4 October 1888", "4-Oct-1888"),
            *("Thu, 4 Oct 1888", "1888 Oct 4", "1888\u201310\u201304", "4\u00a0October\u00a01888"),
        ],
        "24 October 1888": ["24/10/1888", "10/24/1888"],
        "4 September 1888": ["4 Sept 1888"],
        "4 October 1888, 21:30": [
            *("4 Oct 1888 9:30 pm", "4 Oct 1888, 21:30", "9.30 p.m. on 4 October 1888"),
            *("1888-10-04T21:30:00", "4 October 1888 at 21h30", "Oct 4, 1888 9:30PM"),
        ],
        "4 October 1888, 00:00": ["4 Oct 1888 midnight", "4 Oct 1888 12 am"],
        "4 October 1888, 12:00": ["noon, 4 Oct 1888", "4 Oct 1888 12pm"],
        "44 BC": ["44 BC", "44bc", "44 B.C.", "44 BCE", "-44", "BC 44"],
        "15 March 44 BC": ["15 March 44 BC", "March 15, 44 b.c.e."],
        "March 44 BC": ["March 44 BC"],
        "24 August AD 79": ["24 August AD 79", "Aug 24, 79 AD"],
        "AD 800": ["800"],
        "65000000 BC": ["65,000,000 BC"],
        "29 February 2400": ["29 Feb 2400"],
    }.items(),
)
def test_a_date_is_read_however_it_is_typed(reads, spellings):
    assert [str(read_date(each)) for each in spellings] == [reads] * len(spellings)


@pytest.mark.parametrize(
    ("typed", "reads"),
    [
        ("tomorrow", "1 November 1888"),
        ("tomorrow at 9am", "1 November 1888, 09:00"),
        ("yesterday", "30 October 1888"),
        ("11 pm", "31 October 1888, 23:00"),
        ("in 3 hours", "1 November 1888, 00:30"),
        ("+1 day 2 h", "1 November 1888, 23:30"),
        ("2 weeks ago", "17 October 1888, 21:30"),
        ("a month later", "30 November 1888, 21:30"),
        ("1888 years earlier", "31 October 1 BC, 21:30"),
        ("5 Nov", "5 November 1888"),
    ],
)
def test_a_date_can_be_counted_from_the_campaigns(typed, reads):
    assert str(read_date(typed, NOW)) == reads


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("4/10/1888", "4 October or 10 April 1888"),
        ("4 Oct 88", "year in full"),
        ("4 October", "which year"),
        ("tomorrow", "no date to count from"),
        ("29 February 1900", "February 1900 has no day 29"),
        ("Monday 4 October 1888", "is a Thursday"),
        ("0", "no year 0"),
        ("1900s", "1900-1909 or 1900-1999"),
        ("1918-1914", "earlier one first"),
        ("13/1888", "no month 13"),
        ("4 Oct 1888 25:00", "no such time"),
        ("1888 9pm", "needs a day"),
        ("99999999999", "at most"),
        *((each, "is not a date") for each in ("", "the 80s", "soon", "44 BC 15 March", "9" * 99)),
    ],
)
def test_a_date_in_doubt_is_refused_with_the_reason(typed, why):
    with pytest.raises(Refusal, match=why):
        read_date(typed)


@given(
    st.lists(
        st.sampled_from(
            [
                *[
                    "0",
                    "1",
                    "13",
                    "44",
                    "1888",
                    "may",
                    "thu",
                    "bc",
                    "ad",
                    "pm",
                    ":",
                    "/",
                    ".",
                    "-",
                    ",",
                    "in",
                    "days",
                    "t",
                ],
                " ",
            ]
        )
    )
)
def test_any_typing_is_a_date_that_reads_back_or_is_refused(words):
    try:
        read = read_date("".join(words), NOW)
    except Refusal:
        return
    assert stored_date(str(read)) == read_date(read.in_full) == read


@given(st.dates(), st.integers(-(10**6), 10**6))
def test_days_and_weekdays_are_the_ordinary_calendars_in_any_year(day, cycles):
    ours = WorldDate(day.year + 400 * cycles, day.month, day.day)
    assert ours.in_full.split()[0] == f"{day:%A}"
    assert ours.at(ours.start + DAY - 1) == ours == stored_date(str(ours))
    assert ours.start == ((day - date.min).days + 146_097 * cycles) * DAY


def test_ad_1_follows_1_bc_and_a_year_comes_before_its_days():
    last = read_date("31 December 1 BC")
    assert str(last.at(last.end)) == "1 January AD 1"
    typed = ["44 BC", "15 March 44 BC", "1 BC", "1888", "January 1888", "1 Jan 1888 0:00", "2212"]
    dates = list(map(read_date, typed))
    shuffled = dates[::-1]
    assert sorted(shuffled, key=lambda each: each.order) == dates


@pytest.mark.parametrize(
    ("typed", "reads", "first", "last"),
    [
        *((each, "c. 1888", 1888, 1888) for each in ("c. 1888", "c1888", "circa 1888", "~1888")),
        *((each, "1920s", 1920, 1929) for each in ("1920s", "the 1920’s", "1920-1929")),
        *((each, "1914–1918", 1914, 1918) for each in ("1914-1918", "1914 to 1918", "1914–18")),
        ("1900-1909", "1900–1909", 1900, 1909),
        ("about 58-50 BC", "c. 58 BC–50 BC", -57, -49),
        ("27 BC - AD 14", "27 BC–AD 14", -26, 14),
        ("CE 79", "AD 79", 79, 79),
    ],
)
def test_rough_dates_and_spans_are_kept_as_they_were_meant(typed, reads, first, last):
    read = read_date(typed)
    assert str(read) == reads
    assert stored_date(reads) == read_date(reads) == read
    assert (read.start, read.end) == (WorldDate(first).start, WorldDate(last).end)
    assert read.at(read.start + DAY) == read


def test_nothing_is_counted_from_a_span():
    assert str(read_date("in 2 years", read_date("c. 1888"))) == "c. 1890"
    with pytest.raises(Refusal, match="more than one year"):
        read_date("in 2 years", read_date("1920s"))
