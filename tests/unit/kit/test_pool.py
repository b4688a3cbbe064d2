from base64 import b64encode
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from book import every_chapter, parts
from dicebook._kit.pools.pool import Pool
from dicebook._kit.wire import plain
from dicebook._runtime.catalogue import find
from dicebook._work import finish
from dicebook.classroom import ResultsError, read_results
from tables import READINGS, table

pytestmark = pytest.mark.filterwarnings("ignore:Line")

ALL_EVEN, EFRON, FOUR_NUMBERS, STICKY, RAMVOK = (
    find(f"{slug}-pool").part
    for slug in ("all-even", "efron-dice", "four-numbers", "sticky-dice", "super-ramvok")
)
SCORES = Pool("x", "", {"": 3}, unit="points", scores=(1, None))
WINS = Pool("x", "", {"": 0.75}, [("Half", 0.5)])
RACE = Pool("x", "", {"keep": 3, "best": 4}, unit="points")


def said(pool, table, reveal=True):
    return str(plain(pool.view(read_results(table), reveal=reveal)))


def pooled(pool, *classes, **more):
    """Each class is a list of (group, results by bet)."""
    named = [
        {"name": f"Period {n}", "rows": [{"id": g, "group": g, "results": r} for g, r in rows]}
        for n, rows in enumerate(classes, 1)
    ]
    return finish(pool.reply({"classes": named, "by": "groups"} | more))


def names(reply):
    return [row[:2] for row in reply["view"][-1]["rows"]]


def counted(reply):
    return [(group, *numbers) for _, group, _, *numbers in reply["results"]]


def remarks(reply):
    return {row["line"]: row["remark"] for row in reply["table"]["rows"] if row["remark"]}


def test_games_are_pooled_rather_than_estimates_averaged():
    table = "group,games,wins\nRed,10,0\nBlue,90,80"
    assert "80.00%" in said(WINS, table)
    assert "leaves out 50.00% (Half) and has room for 75.00%" in said(WINS, table)
    assert "75.00%" not in said(WINS, table, reveal=False)


def test_bets_are_compared_whatever_their_case():
    table = "group,bet,score\nA,Keep,1\nB,keep,5\nA,best,2\nB,BEST,6"
    assert "too close to call" in said(RACE, table)


def test_the_wrong_kind_of_table_is_told_the_right_columns():
    with pytest.raises(ValueError, match="group, bet, score"):
        said(RACE, "group,games,wins\nRed,10,0")


def test_a_claim_is_tested_against_its_own_bet_only():
    rows = read_results("group,bet,games,wins\nA,seven,100,64\nA,favourites,100,92")
    seven, favourites = FOUR_NUMBERS.view(rows, reveal=True)[1].text.split("The class’s")[1:]
    assert "Adding" not in seven and "Adding" in favourites
    with pytest.raises(ValueError, match="no bet"):
        Pool("x", "", {"a": 1, "b": 2}, [("Half", 0.5, "c")])


CLEAN = {
    *("a-column-per-game", "cyrillic", "frequencies", "games-and-their-sum", "two-classes"),
    *("questions-as-headings", "quiz-with-score-columns", "two-rounds-across", "wins-and-losses"),
}


@pytest.mark.parametrize("name", READINGS)
def test_each_real_table_counts_at_once_or_is_proposed_rightly(name):
    pool = SCORES if len(READINGS[name][0]) == 2 else WINS
    reply = pool.reply({"file": b64encode(table(name))})
    assert reply["clean"] == (name in CLEAN)
    assert counted(reply) == ([] if name == "losses-disagree" else READINGS[name])


def test_students_lines_need_no_header():
    reply = RACE.reply({"text": 'Red, keep, 3\n\n"Al, Bo", best, 4\n'})
    assert reply["clean"] and counted(reply) == [("Red", 3), ("Al, Bo", 4)]
    assert list(remarks(WINS.reply({"text": "Red, 3\nTan, 5\nBlue, 3, 2"}))) == [1, 2]


@pytest.mark.parametrize(
    ("pool", "score"), [(STICKY, 169), (STICKY, 3), (STICKY, 17.5), (ALL_EVEN, 0), (RAMVOK, 7)]
)
def test_a_score_that_the_game_cannot_give_is_named_and_left_out(pool, score):
    reply = pool.reply({"text": f"group,score\nRed,4\nBlue,{score}"})
    assert remarks(reply)[3].startswith(f"“Blue” cannot have scored {score}.")
    assert counted(reply) == [("Red", 4)] and not reply["clean"]
    reply = pooled(pool, [("Blue", {"": [4, score]})])
    assert names(reply)[0] == ["Whole class", "1"] and "cannot" in reply["faults"][0][3]


def test_a_half_typed_row_is_no_fault_and_an_impossible_one_is():
    typed = {"A": [20, None], "B": [2, 13], "C": ["2o", 1], "D": [9, 4], "E": [9.5, 1]}
    reply = pooled(WINS, [(group, {"": numbers}) for group, numbers in typed.items()])
    assert names(reply) == [["Whole class", "9"], ["D", "9"]]
    assert [fault[1] for fault in reply["faults"]] == ["B", "C", "E"]


@every_chapter
def test_every_pool_of_scores_knows_its_game(slug):
    assert all(pool.scores != (None, None) for pool in parts(slug, Pool) if pool.unit)


def test_a_bet_that_is_nearly_right_gets_a_suggestion():
    asked = {"text": "group,bet,score\nA,bset,1\nB,bset,2"}
    ((words, choice),) = RACE.reply(asked)["table"]["offers"]
    assert words == "Read “bset” as “best”"
    assert [result[2] for result in RACE.reply(asked | choice)["results"]] == ["best", "best"]


@pytest.mark.parametrize(
    ("bet", "offers"), [("Ash vs Oak", 1), ("Oak v Ash", 0), ("Yew vs Elm", 0)]
)
def test_a_match_named_backwards_is_not_offered_the_other_die_s_wins(bet, offers):
    reply = EFRON.reply({"text": f"group,bet,games,wins\nA,{bet},9,3"})
    assert len(reply["table"]["offers"]) == offers and "Ash v Oak" in remarks(reply)[2]


@pytest.mark.parametrize("again", ["", "Group\tGames\tWins\n"])
def test_a_sheet_that_is_in_the_text_twice_counts_its_early_groups_once(again):
    early = "Red\t20\t13\nBlue\t20\t9\n"
    reply = WINS.reply({"text": f"group, games, wins\n{early}{again}{early}Tan\t10\t5"})
    assert counted(reply) == [("Red", 20, 13), ("Blue", 20, 9), ("Tan", 10, 5)]
    assert list(remarks(reply)) == [2, 3]


def test_wins_with_a_column_for_each_group_or_game():
    ((_, turned),) = WINS.reply({"text": ",Red,Blue\ngames,20,10\nwins,13,4"})["table"]["offers"]
    assert counted(WINS.reply(turned)) == [("Red", 20, 13), ("Blue", 10, 4)]
    reply = WINS.reply({"text": "group,Game 1,Game 2,Game 3\nRed,1,0,1"})
    assert counted(reply) == [("Red", 1, 1), ("Red", 1, 0), ("Red", 1, 1)]


def test_classes_side_by_side_pooled_and_exported():
    both = [("A", {"": [10, 2]})], [("A", {"": [30, 8]})]
    assert names(pooled(WINS, *both, by="classes")) == [
        ["All classes", "40"],
        ["Period 1", "10"],
        ["Period 2", "30"],
    ]
    assert [name for name, _ in names(pooled(WINS, *both))[1:]] == ["Period 1 · A", "Period 2 · A"]
    lines = pooled(WINS, *both, export=True)["csv"].splitlines()
    assert lines[:2] == ["class,group,games,wins", "Period 1,A,10,2"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"Dear parents,\nThe trip is on Monday.", "no results"), (b'{\n "a": 1,\n', "Load classes")],
)
def test_a_file_that_is_no_table_is_refused(data, cause):
    with pytest.raises(ValueError, match=cause):
        WINS.reply({"file": b64encode(data)})


@settings(deadline=None, max_examples=400, derandomize=True)
@given(
    st.sampled_from([WINS, RACE, SCORES]),
    st.lists(
        st.sampled_from(
            [
                *'A012,,,;\t" \n\n',
                "group",
                "wins",
                "games",
                "score",
                "Total",
                "class",
                "frequency",
                "losses",
            ]
        )
    ).map("".join),
)
def test_any_table_and_any_answer_is_read_or_refused(pool, text):
    with suppress(ResultsError):
        reply = pool.reply({"text": text})
        assert all(result[1] for result in reply["results"])
        for _, choices in reply["table"]["offers"]:
            assert pool.reply({"text": text} | choices)["table"]


def test_an_average_of_the_groups_can_stand_beside_the_pooled_share():
    pool = Pool("demo-pool", "Sheets", {"": 0.2}, averaged="Averaged")
    rows = read_results("group, games, wins\nRed, 1, 1\nBlue, 4, 1\nblue, 5, 0\nGreen, 0, 0")
    stats = pool.view(rows, reveal=False)[0].items
    assert [stat.value for stat in stats] == ["20.00%", "55.56%"]
    assert stats[1].note == "2 counted, with one vote each"
