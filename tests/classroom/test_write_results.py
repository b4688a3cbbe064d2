import csv
import io
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook.classroom import Result, read_results, write_results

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
