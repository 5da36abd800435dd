import pytest

from macgraph.parse.planner import figures


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("second", 2),
        ("3rd", 3),
        ("Five", 5),
        ("fifteenth", 15),
        ("0", None),
        ("2.5", None),
        ("many", None),
    ],
)
def test_counts_and_places(typed, number):
    assert figures.whole(typed) == number


@pytest.mark.parametrize(
    ("typed", "decade"),
    [
        ("1990s", "1990s"),
        ("the 2010’s", "2010s"),
        ("'80s", "1980s"),
        ("sixties", "1960s"),
        ("20s", None),
    ],
)
def test_decades(typed, decade):
    assert figures.decade(typed) == decade


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        ("March 1997", "1997-03"),
        ("3rd of Feb 2020", "2020-02-03"),
        ("July 4, 1996", "1996-07-04"),
        ("1997", "1997"),
        ("3/4/2020", "3/4/2020"),
    ],
)
def test_only_dates_that_name_their_month_are_rewritten(typed, date):
    assert figures.date(typed) == date


def test_money_and_idioms():
    assert [figures.amount(it).number for it in ("$1,500", "15%", "twice")] == [1500, 15, 2]
