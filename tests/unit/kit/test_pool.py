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
from tables import READINGS, reading, table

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


def ask(pool, *sheets, show="class", current=0):
    named = [{"name": f"Period {n}"} | sheet for n, sheet in enumerate(sheets, 1)]
    return finish(pool.reply({"sheets": named, "current": current, "show": show}))


def names(reply):
    return [row[:2] for row in reply["view"][-1]["rows"]]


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


@pytest.mark.parametrize("name", READINGS)
def test_each_real_table_is_right_after_one_press_at_most(name):
    pool = SCORES if len(READINGS[name][0]) == 2 else WINS
    saved = {"text": pool.reply({"file": b64encode(table(name))})["text"]}
    reply = ask(pool, saved, show="pooled")
    if not reply["csv"]:
        (question,) = reply["questions"]
        reply = ask(pool, saved | question.answers[0][1])
    assert reading(read_results(reply["csv"])) == READINGS[name]


@pytest.mark.parametrize(
    ("pool", "score"),
    [(STICKY, "169"), (STICKY, "3"), (STICKY, "17.5"), (ALL_EVEN, "0"), (RAMVOK, "7")],
)
def test_a_score_that_the_game_cannot_give_is_refused_by_group_and_line(pool, score):
    reply = ask(pool, {"text": f"group,score\nRed,4\nBlue,{score}"})
    assert reply["problems"].startswith(f"Line 3: “Blue” cannot have scored {score}.")
    assert "'1 game;" in str(reply["view"]) and not reply["csv"]
    left_out = {"rows": {reply["table"]["rows"][1]["key"]: False}}
    assert ask(pool, {"text": f"group,score\nTan,5\nBlue,{score}"} | left_out)["problems"] == ""


@every_chapter
def test_every_pool_of_scores_knows_its_game(slug):
    assert all(pool.scores != (None, None) for pool in parts(slug, Pool) if pool.unit)


def test_a_bet_that_is_nearly_right_gets_a_suggestion():
    saved = {"text": "group,bet,score\nA,bset,1\nB,bset,2"}
    reply = ask(RACE, saved)
    assert reply["problems"].startswith("Line 2: “A” has the bet “bset”")
    (question,) = reply["questions"]
    assert question.text == "Does “bset” mean “best”?"
    assert ask(RACE, saved | question.answers[0][1])["csv"].split()[1:] == ["A,best,1", "B,best,2"]


@pytest.mark.parametrize(
    ("bet", "offers"), [("Ash vs Oak", 1), ("Oak v Ash", 0), ("Yew vs Elm", 0)]
)
def test_a_match_named_backwards_is_not_offered_the_other_die_s_wins(bet, offers):
    reply = ask(EFRON, {"text": f"group,bet,games,wins\nA,{bet},9,3"})
    assert len(reply["questions"]) == offers and "Ash v Oak" in reply["problems"]


@pytest.mark.parametrize("again", ["", "Group\tGames\tWins\n"])
def test_a_sheet_pasted_again_counts_its_early_groups_once(again):
    early = "Red\t20\t13\nBlue\t20\t9\n"
    reply = ask(WINS, {"text": f"group, games, wins\n{early}{again}{early}Tan\t10\t5"})
    assert "'50 games;" in str(reply["view"])
    assert [question.text[:13] for question in reply["questions"]] == ["Lines 2 and 3"]


def test_a_repeated_group_is_pointed_out():
    (question,) = ask(WINS, {"text": "group,games,wins\nRed,9,4\nred,9,5"})["questions"]
    assert "also on line 2" in question.text


def test_wins_with_a_column_for_each_group_or_game():
    saved = {"text": ",Red,Blue\ngames,20,10\nwins,13,4"}
    turned = ask(WINS, ask(WINS, saved)["questions"][0].answers[0][1])
    assert turned["csv"].split()[1:] == ["Red,20,13", "Blue,10,4"]
    saved = {"text": "group,Game 1,Game 2,Game 3\nRed,1,0,1"}
    assert "66.67%" in str(ask(WINS, saved | ask(WINS, saved)["questions"][0].answers[0][1]))


def test_classes_apart_side_by_side_and_pooled():
    sheets = [{"text": f"group,games,wins\nA,{games},{wins}"} for games, wins in [(10, 2), (30, 8)]]
    assert names(ask(WINS, *sheets)) == [["Whole class", "10"], ["A", "10"]]
    assert names(ask(WINS, *sheets, show="classes")) == [
        ["All classes", "40"],
        ["Period 1", "10"],
        ["Period 2", "30"],
    ]
    pooled = ask(WINS, *sheets, show="pooled")
    assert [name for name, _ in names(pooled)[1:]] == ["Period 1 · A", "Period 2 · A"]
    assert pooled["csv"].split("\r\n")[:2] == ["class,group,games,wins", "Period 1,A,10,2"]


def test_a_class_column_sends_rows_to_their_class_and_they_count_once():
    both = {"text": table("two-classes").decode()}
    assert "46.67%" in str(ask(WINS, both, {"text": ""}, current=1)["view"])
    assert names(ask(WINS, both, both, show="classes"))[0] == ["All classes", "30"]
    assert ask(WINS, both)["questions"][0].answers[0][1] == {"classes": ["Period 2"]}


def test_a_file_with_no_results_is_refused_and_a_faulty_one_is_flagged():
    with pytest.raises(ValueError, match="no results"):
        WINS.reply({"file": b64encode(b"Dear parents,\nThe trip is on Monday.")})
    assert "Line 2" in WINS.reply({"file": b64encode(b"group,games,wins\nA,2,3")})["trouble"]


@settings(deadline=None, max_examples=400, derandomize=True)
@given(
    st.sampled_from([WINS, RACE, SCORES]),
    st.lists(
        st.sampled_from([*'A012,,,;\t" \n\n', "group", "wins", "games", "score", "Total", "class"])
    ).map("".join),
)
def test_any_table_and_any_answer_is_read_or_refused(pool, text):
    with suppress(ResultsError):
        for question in ask(pool, {"text": text})["questions"]:
            for _, choices in question.answers:
                assert ask(pool, {"text": text} | choices)["view"]


def test_an_average_of_the_groups_can_stand_beside_the_pooled_share():
    pool = Pool("demo-pool", "Sheets", {"": 0.2}, averaged="Averaged")
    rows = read_results("group, games, wins\nRed, 1, 1\nBlue, 4, 1\nblue, 5, 0\nGreen, 0, 0")
    stats = pool.view(rows, reveal=False)[0].items
    assert [stat.value for stat in stats] == ["20.00%", "55.56%"]
    assert stats[1].note == "2 counted, with one vote each"
