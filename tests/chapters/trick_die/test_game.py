"""The trial on scripted dice, and the made questions against a list of the bag."""

from fractions import Fraction as F
from itertools import product

from dicebook._chapters.trick_die.game import GAME
from dicebook._chapters.trick_die.makers import NEXT_ROLL, WHICH_DIE

from made import made
from scripted import play


def test_a_fair_die_is_wrongly_accused_after_other_draws_are_put_back():
    _, tally = play(GAME, ["draw", "accuse"], 7, 6, 5, 99, 6, 6)
    assert tally == {"": (1, -5)}


def test_the_trick_die_needs_no_luck_and_each_roll_costs_a_coin():
    trial, tally = play(GAME, ["draw", "roll", "roll", "accuse"], 100)
    assert trial.draw.rolls == (6, 6, 6, 6) and tally == {"": (1, 3)}


def kept(fair, sixes):
    bag = [range(1, 7)] * fair + [[6] * 6]
    games = [(die, rolls) for die in bag for rolls in product(die, repeat=sixes + 1)]
    return [(1 not in die, rolls[-1] == 6) for die, rolls in games if set(rolls[:-1]) == {6}]


def test_the_made_questions():
    for asked, maker in enumerate((WHICH_DIE, NEXT_ROLL)):
        for numbers, exercise in made(maker):
            games = kept(**numbers)
            assert f"{numbers['fair']} fair" in exercise.question
            assert exercise.answer == F(sum(game[asked] for game in games), len(games))
