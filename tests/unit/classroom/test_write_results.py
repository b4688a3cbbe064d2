import csv
import io
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook.classroom import Result, read_results, write_results

pytestmark = pytest.mark.filterwarnings("ignore:Line")

AWKWARD = [*"=+-@\t\r\n'\" ,;A1", "Total", "group", "1,1", "007"]
names = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=6).map("".join) | st.text(
    st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=8
)
decimals = st.builds(lambda n, p: Fraction(n, 10**p), st.integers(-9999, 9999), st.integers(0, 5))


@settings(deadline=None, max_examples=200)
@given(st.lists(st.tuples(names, names, st.integers(0, 3), decimals), max_size=4), st.booleans())
def test_round_trip(cells, bets):
    wins = [Result(group, 3, won, None, bet if bets else None) for group, bet, won, _ in cells]
    scores = [Result(group, 1, None, x, bet if bets else None) for group, bet, _, x in cells]
    for rows in wins, scores:
        assert read_results(write_results(rows).encode("utf-8-sig")) == rows


@pytest.mark.parametrize("name", ["=1+1", "+A", "-A", "@A", "\t=A", "\r=A", " =A", "A;=B", "3-4"])
@pytest.mark.parametrize("separator", ",;\t")
def test_names_stay_text_in_a_spreadsheet(name, separator):
    rows = [Result(name, 2, 1, bet=name)]
    text = write_results(rows)
    for cells in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
        assert not any(cell.startswith((*"=+-@\t\r", "3-4")) for cell in cells)
    assert read_results(text) == rows


@pytest.mark.parametrize(
    "rows",
    [
        [Result("A", 2, 1), Result("B", 1, score=Fraction(1))],
        [Result("A", 2, 1), Result("B", 2, 1, bet="x")],
        [Result("A", 2, 3)],
        [Result("", 2, 1)],
        [Result("A", 1, score=Fraction(1, 3))],
    ],
)
def test_refuses_rows_that_would_not_read_back(rows):
    with pytest.raises(ValueError, match="must"):
        write_results(rows)


@pytest.mark.parametrize("name", ["May 5", "5 May", "1-Jan", "TRUE", "false", "9 am", "#N/A"])
def test_what_a_spreadsheet_would_convert_is_guarded(name):
    assert write_results([Result(name, 2, 1)]).splitlines()[1] == f"'{name},2,1"


@pytest.mark.parametrize("name", ["May", "Marta", "Table 5", "7", "True north", "4A", "Mark 2"])
def test_plain_names_are_left_alone(name):
    assert write_results([Result(name, 2, 1)]).splitlines()[1] == f"{name},2,1"


def test_numbers_are_written_as_they_are_meant_or_refused_by_name():
    assert write_results([Result("A", 1, score=2.5), Result("B", 1, score=0.1)]).split()[1:] == [
        "A,2.5",
        "B,0.1",
    ]
    with pytest.raises(ValueError, match="wins"):
        write_results([Result("A", 20, 2.5)])
    for score in (float("nan"), "high"):
        with pytest.raises(ValueError, match="score"):
            write_results([Result("A", 1, score=score)])


def test_classes_and_a_group_that_looks_like_a_total_come_back():
    rows = [
        Result(g, n, w, class_name="9B") for g, n, w in [("A", 9, 4), ("B", 9, 5), ("C", 18, 9)]
    ]
    assert read_results(write_results(rows)) == rows


def test_a_row_with_no_class_does_not_gain_the_one_above():
    rows = [Result("A", 9, 4, class_name="9B"), Result("B", 9, 5)]
    assert read_results(write_results(rows)) == rows


def test_the_first_release_s_export_still_opens():
    exported = "\ufeffgroup,bet,games,wins\r\n'=1+1,six,9,4\r\nMay 5,six,9,4\r\nMay 5,six,9,4\r\n"
    rows = read_results(exported.encode())
    assert rows == [Result(name, 9, 4, bet="six") for name in ("=1+1", "May 5", "May 5")]
