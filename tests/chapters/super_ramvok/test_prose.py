"""What the chapter and its teacher page say in words, and do not compute."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

from dicebook._chapters.super_ramvok import lesson
from dicebook._chapters.super_ramvok.shopping import SHOPPING

from book import source
from dicebook.puzzles import ramvok
from played_out import best_prize

DIE = range(1, 7)


def test_the_warm_up_draws_the_highest_of_the_rolls():
    highest = Counter(map(max, product(DIE, repeat=4)))
    stats, chart = SHOPPING.view({"turns": "4"})
    assert dict(chart.marks[0].points) == {n: Fraction(highest[n], 6**4) for n in DIE}
    assert [stat.value for stat in stats.items] == ["0.4", "52%"]


def test_a_five_is_refused_from_five_turns_to_come():
    assert best_prize(DIE, 4) < 5 < best_prize(DIE, 5)


def test_blanking_the_low_faces_makes_a_dear_game_pay():
    assert ramvok.best_game(DIE, 4) == (0, [0])
    assert ramvok.game_profit([4, 5, 6], 4) == 1


def test_the_sweeps_are_still_climbing_by_hundreds():
    estimates = ramvok.sweep_estimates(15, 1, 120_000)[100_000::10_000]
    assert [100 < later - sooner < 1000 for sooner, later in pairwise(estimates)] == [True, True]


def test_each_side_nearly_doubles_the_sweeps():
    drained = [1 - ramvok.shrink_rate(sides) for sides in range(6, 21)]
    assert all(1.8 < more / less < 2 for more, less in pairwise(drained))


def test_a_twenty_sided_die_lasts_over_two_years():
    assert 2 < ramvok.expected_games(20) / (365 * 24 * 60) < 3


def test_the_teacher_page_describes_the_worksheets_experiment():
    assert f"0.1, {lesson.REFUSED}, {lesson.TURNS}\n" in source("super-ramvok", "chapters/teach")


def test_fussiness_brings_more_sixes_and_more_low_faces():
    def shares(thresholds):
        playing, prizes = Fraction(1), Counter()
        for threshold in thresholds:
            prizes.update({face: playing / 6 for face in DIE if face > threshold})
            playing = 1 - prizes.total()
        return prizes

    fussy, hasty = shares(ramvok.thresholds(DIE, 8)), shares([3.5] * 7 + [0])
    assert [face for face in DIE if fussy[face] > hasty[face]] == [1, 2, 3, 6]
