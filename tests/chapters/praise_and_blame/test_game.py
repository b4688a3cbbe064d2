"""The office on scripted dice, the fair trial, and the made questions against a count."""

from fractions import Fraction as F
from itertools import product
from statistics import mean

from dicebook._chapters.praise_and_blame.explorables import trial
from dicebook._chapters.praise_and_blame.game import GAME
from dicebook._chapters.praise_and_blame.makers import NEXT_FLIGHT, TRUE_EFFECT

from made import made
from scripted import play


def test_ordinary_flights_pass_by_and_only_luck_is_rolled_again():
    office, tally = play(GAME, ["next", "praised"], 4, 5, 2, 3, 6, 5, 2)
    assert tally == {"Good flight, praised": (1, -3)}
    assert GAME.pooled(office) == [(-3, "praised")]


def test_an_undeserved_word_is_tallied_apart_and_not_pooled():
    office, tally = play(GAME, ["next", "scolded", "next", "praised"], 1, 3, 4, 2, 1, 6)
    assert tally == {"Bad flight, scolded": (1, 1), "Bad flight, praised": (1, 5)}
    assert GAME.pooled(office) == []


def test_the_logbook_is_fair_only_without_luck():
    assert [stat.value for stat in trial(1, 1, 1)[0].items] == ["−0.83", "+1.00"]
    assert [stat.value for stat in trial(2, 3, 0)[0].items] == ["+2.00", "+2.00"]


def expected_after(score, talent, luck, sides):
    throws = product(range(1, sides + 1), repeat=talent + luck)
    return mean(F(sum(t[:talent])) for t in throws if sum(t) == score) + luck * F(sides + 1, 2)


def test_the_made_questions():
    for n, exercise in made(NEXT_FLIGHT, 15):
        score = int(exercise.question.split("first flight scores ")[1].split()[0])
        assert exercise.answer == expected_after(score, n["talent"], n["luck"], 6)
    for n, exercise in made(TRUE_EFFECT):
        coached = F(exercise.question.split("average ")[1].split(". ")[0])
        assert exercise.answer == coached - expected_after(n["score"], 1, 1, n["sides"])
