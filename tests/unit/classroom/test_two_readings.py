"""A table that could be read two ways is refused with the cause, and an argument settles it."""

import warnings

import pytest

from dicebook.classroom import ResultsError, read_results
from tables import FOLDER, READINGS, reading, table

pytestmark = pytest.mark.filterwarnings("ignore:Line", "ignore:The numbers")

HEAD = "group,games,wins\n"
ASKED = {
    "losses-disagree": ("Line 2: 13 wins and “12” losses do not make 20", {"keep": [2]}),
    "a-column-per-group": (
        "no group .*'Red': 'group scores'",
        {"columns": dict.fromkeys(["Red", "Blue", "Green"], "group scores")},
    ),
    "german": (
        "no group .*'Siege': 'wins'",
        {"columns": {"Gruppe": "group", "Spiele": "games", "Siege": "wins"}},
    ),
    "quiz-with-total-points": (
        "could be “How many rolls.*” or “Total points”",
        {"columns": {"How many rolls did the run have?": "score"}},
    ),
    "sent-twice": ("Line 3: .* same as line 2", {"leave_out": [3]}),
    "statistics-underneath": ("Line 7: .* statistic", {"leave_out": [7, 8, 9]}),
    "sum-row": ("Line 4: .* sum of the rows above", {"leave_out": [4]}),
}


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.csv")))
def test_real_tables(name):
    cause, settled = ASKED.get(name, ("", {}))
    if cause:
        with pytest.raises(ResultsError, match=cause):
            read_results(table(name))
    assert reading(read_results(table(name), **settled)) == READINGS[name]


def test_a_class_column_keeps_groups_apart():
    rows = read_results(table("two-classes"))
    assert [row.class_name for row in rows] == ["Period 1", "Period 2"]


def test_a_merged_class_cell_covers_the_rows_under_it():
    with pytest.warns(UserWarning, match="Line 3: the class is blank.*“9A”"):
        rows = read_results(table("merged-class-cells"))
    assert [row.class_name for row in rows] == ["9A", "9A", "9B", "9B"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (table("quiz-score-beside-games"), "“Score”"),
        ("group,games,wins,extra wins\nA,9,4,2", "“extra wins”"),
        ("group,games,wins,score\nA,9,4,2", "“score”"),
        ("group,games,wins,frequency\nA,9,4,2", "“frequency”"),
        ("group,games,wins,Wins (%)\nA,10,4,40%", "Wins"),
        ("group,score,note\n" + "A,1,\n" * 30 + "B,2,7", "“note”"),
        ("group,game,score\nA,17,5\nA,12,5", "“game”"),
        ("Red,18\nBlue\n" + HEAD + "A,9,4", "Line 1: .* above the header"),
        (HEAD + "A,9,4\nB,9,5\nTotal,17,9", "Line 4: .* does not agree"),
    ],
)
def test_a_number_that_is_neither_counted_nor_checked_is_named(text, named):
    with pytest.warns(UserWarning, match=named):
        read_results(text)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        (table("games-and-their-sum"), 6),
        (table("frequencies") + b"Blue,20,0\nTotal,,10", 10),
        (table("two-rounds-across") + b"Blue,5,1,,", 35),
        ("Team,Round 1 games,Round 1 wins,Round 2 wins,Round 2 games\nA,9,4,1,3", 12),
        ("ID,group,games,wins,losses\n1,A,9,4,5\n2,B,9,5,4", 18),
    ],
)
def test_a_number_that_is_counted_or_checked_needs_no_word(text, games):
    with warnings.catch_warnings(action="error"):
        assert sum(row.games for row in read_results(text)) == games


def test_a_frequency_cannot_pass_the_limit():
    with pytest.raises(ResultsError, match="limit"):
        read_results("group,score,frequency\nA,1,999999999")


def test_a_doubted_row_can_be_kept():
    assert sum(row.games for row in read_results(table("sum-row"), keep=[4])) == 80
    assert len(read_results(table("sent-twice"), keep=[3])) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("group,wins,losses,draws\nA,3,2,1", "neither won nor lost"),
        ("name,Lab group,games,wins\nAl,Red,3,2", "could be “name” or “Lab group”"),
        ("group,score,score\nA,1,2", "more than one score"),
        ("group,Game 1,Game 2,Score\nA,4,5,5", "could be “Game 1” or “Score”"),
        ("group,score,count\nA,4,5", "how often"),
        ("group,games,wins,games,wins\nA,9,4,9,5", "several rounds"),
        ("group,score\nA,4\nA,5\nB,7\nSumme,16", "Line 5: .* sum"),
        ("group,score\nA,4\nA,5\nB,7\nB,8\nMittelwert,6", "Line 6: .* average"),
        (HEAD + "A,9,4\nB,9,5\nMax,9,5\nMin,9,4", "Line 4: .* statistic"),
        (HEAD + "A,9,4\nB,9,5\n" + HEAD + "A,9,4\nB,9,6\nC,9,1", "Line 2: .* older copy"),
        ("group,score\nA,1\nB,2\ngroup,score\nA,1\nB,2\nC,4", "Line 2: .* older copy"),
    ],
)
def test_more_of_each_kind(text, cause):
    with pytest.raises(ResultsError, match=cause):
        read_results(text)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("group,Round 1,Round 2\nA,1,2\nB,3,", [("A", 1), ("A", 2), ("B", 3)]),
        ("group,score,losses\nA,3,1", [("A", 3)]),
        (HEAD + "Range,9,4\nB,9,5", [("Range", 9, 4), ("B", 9, 5)]),
        ("group,games,lost\nA,9,2", [("A", 9, 7)]),
        ("group,game,score\nA,1,5\nA,2,5", [("A", 5), ("A", 5)]),
        ("group,score\nA,1\nB,2\nC,3", [("A", 1), ("B", 2), ("C", 3)]),
        ("group,score\nAl,4\nBo,6\nMax,5", [("Al", 4), ("Bo", 6), ("Max", 5)]),
        (HEAD + "Max,9,4\nZoë,9,5", [("Max", 9, 4), ("Zoë", 9, 5)]),
        (HEAD + "A,1,1\nA,1,1\nA,1,0", [("A", 1, 1), ("A", 1, 1), ("A", 1, 0)]),
        (HEAD + "Team;Won;Games\nA;4;9", [("A", 9, 4)]),
    ],
)
def test_what_is_safe_is_not_asked_about(text, rows):
    assert reading(read_results(text)) == rows


@pytest.mark.parametrize(("again", "said"), [("9,4", "same as line 2"), ("9,5", "also on line 2")])
def test_a_second_round_counts_and_is_pointed_out(again, said):
    with pytest.warns(UserWarning, match=f"Line 3: .*{said}"):
        assert len(read_results(f"{HEAD}Red,9,4\nRed,{again}")) == 2


@pytest.mark.parametrize(
    "argument",
    [
        {"columns": {"Wins": "wins"}},
        {"columns": {"wins": "victories"}},
        {"keep": [9]},
        {"leave_out": [2], "keep": [2]},
    ],
)
def test_a_mistaken_argument_is_named(argument):
    with pytest.raises(ValueError, match=next(iter(argument))):
        read_results(HEAD + "A,9,4", **argument)


def test_an_argument_about_something_else_settles_nothing():
    with pytest.raises(ResultsError, match="could be"):
        read_results(table("quiz-with-total-points"), columns={"Email": "ignore"})
