from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook.classroom import Result, ResultsError, read_results

pytestmark = pytest.mark.filterwarnings("ignore:Line", "ignore:The numbers")

HEAD = "group,games,wins\n"
TABLE = HEAD + "Zoë,20,13\nBlue,30,17\n"
ROWS = [Result("Zoë", 20, 13), Result("Blue", 30, 17)]


def scores(text):
    return [row.score for row in read_results(text)]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_line_ends_and_encodings(separator, end):
    text = TABLE.replace(",", separator).replace("\n", end)
    # Only a Mac ends its lines with a lone return.
    legacy = "mac-roman" if end == "\r" else "cp1252"
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", legacy]:
        rows = read_results(text.encode(encoding))
        assert rows == ROWS
        assert [row.line for row in rows] == [2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TABLE,
        "sep=;\n" + TABLE.replace(",", ";"),
        "Dice, period 3; group results\n,,\n\n" + TABLE + ",,\n \n",
        "WINS,Group,gAmes\n13,Zoë,20\n17,Blue,30",
        "Timestamp,Group name,Games played,Number of wins\n1/2/26 9:05,Zoë,20,13\n,Blue,30,17",
        "Team,How many games did you play?,Games won,Wins (%)\nZoë,20,13,65\nBlue,30,17,57",
        "name,group,games,discarded,wins,bet\nAl,Zoë,20,4,13,\nBo,Blue,30,9,17,",
        'group,games,wins,,\n"Zoë", "20.0" ,13,,\nBlue\u00a0,\u00a030,"17,0",,',
        HEAD + "Zoë,20,13\n" + HEAD + "Blue,30,17",
        *(TABLE + total for total in ["Total,50,30", "TOTAL:,50,30", "grand total,50,30"]),
        *(TABLE + total for total in [",50,30", ",50,", "Total,=SUM(B2:B3),", "Total,45,28"]),
        TABLE + "Period 3 total,50,30\nAverage,25,15",
        HEAD + "Total,50,30\nZoë,20,13\nZoë Total,20,13\nBlue,30,17",
        "when,group,games,wins\n9:05,Zoë,20,13\n9:06,Blue,30,17\nTotal,,50,30",
    ],
)
def test_the_same_table_as_people_save_it(text):
    assert read_results(text) == ROWS


@pytest.mark.parametrize("name", ["Total Eclipse", "Totally", '"Lucky" Sevens', "'90s", "7", "🎲"])
def test_odd_names_are_groups_and_are_never_dropped_as_totals(name):
    assert read_results(f"{TABLE}{name},50,31") == [*ROWS, Result(name, 50, 31)]
    with pytest.raises(ResultsError, match="sum of the rows above"):
        read_results(f"{TABLE}{name},50,30")
    assert read_results(f"{TABLE}{name},50,30", keep=[4]) == [*ROWS, Result(name, 50, 30)]


def test_bets_and_their_totals():
    text = "group,bet,games,wins\nA,x,9,1\nA,y,9,2\nB,x,9,3\nB,y,9,4\nTotal,x,18,4\n,y,18,6"
    assert [(row.bet, row.wins) for row in read_results(text)] == [
        ("x", 1),
        ("y", 2),
        ("x", 3),
        ("y", 4),
    ]


def test_scores():
    assert read_results("group,score\nA,−3\nTotal,-3") == [Result("A", 1, None, Fraction(-3))]
    assert scores("group;score\nA;2,5\nA;1,125\nB;-0,5\n;3,125") == [2.5, 1.125, -0.5]
    assert scores("group,score\nA,1.125\nA,($2.50)\nB,0") == [1.125, -2.5, 0]
    assert scores("group,score,discarded\nA,1,2\nA,5,yes\nA,3,no") == [1, 3]


def test_thousands_where_nothing_else_is_possible():
    rows = read_results("group;games;wins\nA;1,296;1\nB;1.000;600\nC;2\u202f000;1")
    assert [row.games for row in rows] == [1296, 1000, 2000]


def test_lines_count_blank_rows_and_breaks_inside_quotes():
    rows = read_results('Title\r\n\r\ngroup,games,wins\r\n"A,\r\n""B""",2,1\r\n\r\nC,2,1')
    assert [(row.group, row.line) for row in rows] == [('A,\n"B"', 4), ("C", 7)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no results"),
        ("A,20,13", "Line 1: there is no header"),
        ("Title\ngroup,games\nA,20", "Line 2: the header has no wins"),
        ("group,games,score\nA,20,3", "Line 1: the header has no wins"),
        ("group,games,wins,Wins\nA,2,1,1", "Line 1: .* more than one wins"),
        ("group,trials,discarded,wins\nA,9,2,1", "Line 1: .* may include the discarded"),
        ("A,2,1\n" + TABLE, "Line 1: .* above the header"),
        (TABLE + ",-,-", "Line 4: “-” under games is not a number"),
        (TABLE + "C,20,21", "Line 4: there are more wins"),
        (TABLE + "C,twenty,2", "Line 4: “twenty” under games is not a number"),
        (TABLE + "C,20,2.5", "Line 4: wins must be a whole number"),
        (TABLE + "C,20,-1", "Line 4: wins must be a whole number"),
        (TABLE + "C,20,50%", "Line 4: .* not a number"),
        (TABLE + "C,2²,1", "Line 4: .* not a number"),
        (TABLE + "C,1e99,1", "Line 4: .* too many digits"),
        (TABLE + "C,20,", "Line 4: the wins cell is empty"),
        (TABLE + "C;20;3", "Line 4: .* same separator"),
        (TABLE + ",20,3", "Line 4: the group has no name"),
        (TABLE + "Total,20,3", "Line 4: .* looks like a total"),
        (TABLE + "Class,40,3", "Line 4: .* looks like a total"),
        (TABLE + "C\0,20,3", "line 4 holds a control character"),
        ("group,score\nA,", "Line 2: the score cell is empty"),
        (TABLE + 'C,"1,000",1', "Line 4: .* could mean 1 or 1000"),
        (TABLE + "C,1,000,500", "Line 4: .* more cells"),
        (TABLE + '"C,20,3\nD,20,3', "Line 4: a quotation mark"),
        (TABLE + '"C,20,3\nD",20,3', "Line 4: a quotation mark"),
        (TABLE + '"C,20,3\n"D",20,3', "Line 4: a quotation mark"),
        ("group;score\nA;1,250", "Line 2: .* could mean 1.25 or 1250"),
        ("group,score,,\nA,2,5,", "Line 2: .* more cells"),
        ("group,score,note\nA,1,\nA,2,5,", "Line 3: .* more cells"),
        ("group,score\nA,1\nA,2\n,3\nB,0", "Line 4: the group has no name"),
        ("group,bet,score\nA,x,1\nA,,2", "Line 3: the bet is missing"),
    ],
)
def test_names_the_line_and_the_cause(text, message):
    with pytest.raises(ResultsError, match=message):
        read_results(text)


def test_lists_several_problems_but_does_not_blame_the_total():
    with pytest.raises(ResultsError) as caught:
        read_results(HEAD + "A,2,3\n" * 25 + "Total,50,25")
    lines = str(caught.value).splitlines()
    assert [line.split(":")[0] for line in lines[:-1]] == [f"Line {n}" for n in range(2, 12)]
    assert lines[-1] == "…and 15 more."


def test_limits():
    assert len(read_results(HEAD + "A,2,1\n\n" * 10_000)) == 10_000
    with pytest.raises(ResultsError, match="10,000 rows"):
        read_results(HEAD + "A,2,1\n" * 10_001)
    with pytest.raises(ResultsError, match="5 MB"):
        read_results(" " * 5_000_001)
    with pytest.raises(TypeError, match="data"):
        read_results(None)


@settings(deadline=None, max_examples=300)
@given(
    st.binary()
    | st.builds(
        str.__add__,
        st.sampled_from([HEAD, "group;score\n", "wins,note,games,group\n"]),
        st.lists(st.sampled_from([*'A01,,;.-" \n\r', "Total", "1,000"])).map("".join),
    )
)
def test_anything_is_read_or_refused(data):
    with suppress(ResultsError):
        assert all(row.group and (row.wins or 0) <= row.games for row in read_results(data))


def test_spreadsheet_cells_may_be_pasted_under_a_typed_header():
    rows = read_results("group, games, wins\nRed, 9, 4\nAl, Bo\t20\t13\nTan,\t8,\t2\n\t37\t19\n")
    assert [(row.group, row.games, row.wins) for row in rows] == [
        ("Red", 9, 4),
        ("Al, Bo", 20, 13),
        ("Tan", 8, 2),
    ]
    (row,) = read_results("group, bet, score\nRed\tbest\t4,5")
    assert (row.bet, row.score) == ("best", 4.5)


def test_a_row_that_splits_two_ways_is_refused():
    with pytest.raises(ResultsError, match=r"Line 2: .* tabs"):
        read_results("group, score\nRed\t4,5")
