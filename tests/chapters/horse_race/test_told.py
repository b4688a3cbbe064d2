"""What the horse race tells its reader, against lists of rolls and races in continuous time."""

from fractions import Fraction as F
from itertools import product

import numpy as np
import pytest
from dicebook._chapters.horse_race.explorables import moves, track
from dicebook._chapters.horse_race.pictures import scale

from dicebook.parts import Label
from keys import About, check_experiment, check_figures, games_to_tell
from told import Answer, Told, check_exercises, check_flaws, check_makers, check_reveals

TOTALS = [red + blue for red, blue in product(range(1, 7), repeat=2)]


def race(squares):
    """Each horse's wins, and the mean rolls. At random times, the horses move independently."""
    seconds, step = np.linspace(0, 600, 60_001, retstep=True)
    running, finishing = {}, {}
    for horse in set(TOTALS):
        rate = TOTALS.count(horse) / 36
        on_square = [np.exp(-rate * seconds)]
        for square in range(1, squares):
            on_square.append(on_square[-1] * rate * seconds / square)
        running[horse], finishing[horse] = sum(on_square), rate * on_square[-1]
    still_on = np.prod(list(running.values()), axis=0)
    wins = {h: (still_on * finishing[h] / running[h]).sum() * step for h in running}
    return wins, still_on.sum() * step


WINS, ROLLS = race(6)


def test_reveal():
    answers = [
        Answer("wrong", 9, [9]),
        Answer("wrong", 17, [17]),
        Answer("exact", round(100 * WINS[7]), [34, WINS[7]]),
    ]
    check_reveals("horse-race", {"reveal": answers})


def test_flaws():
    bad = {
        "flaw-fair": ["every total", 12, 7, 2, 12],
        "flaw-share": ["share of the wins", len(TOTALS), TOTALS.count(7), 7, 7],
    }
    check_flaws("horse-race", bad)


def test_the_scale():
    labels = [shape for shape in scale()[0].shapes if isinstance(shape, Label)]
    under = {label.x: label.text for label in labels if label.text[0].isdigit()}
    marked = {label.text: F(under[label.x]) * 36 for label in labels if label.tone == "exact"}
    assert marked == {
        "horse 1": TOTALS.count(1),
        "horse 7": TOTALS.count(7),
        "an even horse": sum(total % 2 == 0 for total in TOTALS),
        "not horse 7": sum(total != 7 for total in TOTALS),
        "some horse": len(TOTALS),
    }


@pytest.mark.parametrize("luck", range(1, 11))
def test_the_middle_horses_get_too_many_moves_try_after_try(luck):
    counts = dict(moves(330, luck, "equal")[1].marks[0].points)
    assert sum(counts.values()) == 330
    assert min(counts[6], counts[7], counts[8]) > 30 > max(counts[2], counts[12])


@pytest.mark.parametrize("squares", [6, 17, 18])
def test_the_track(squares):
    wins, _ = race(squares)
    stats, chart = track(squares, 6)
    check_figures(chart.summary, [7, F(1, 6), wins[7]])
    assert (wins[7] > 1 / 2) == (squares == 18)
    if squares == 6:
        check_figures(stats.items[1].value, [1, round(1 / wins[2])])


def test_experiment():
    needed = games_to_tell(WINS[7] - 1 / 6, WINS[7] * (1 - WINS[7]))
    check_experiment("horse-race", [About(ROLLS, 0.02), 7, F(1, 6), WINS[7], needed])


def total(red, blue, total):
    spins = list(product(range(1, red + 1), range(1, blue + 1)))
    wanted = [spin for spin in spins if sum(spin) == total]
    working = [red, blue, len(spins), *(score for spin in wanted for score in spin), len(wanted)]
    trap = F(1, len(set(map(sum, spins))))
    return Told(F(len(wanted), len(spins)), [1, red, 1, blue, total], working, [trap])


def expected(total, rolls):
    ways = TOTALS.count(total)
    answer = (TOTALS * (rolls // 36)).count(total)
    working = [ways, 36, F(ways, 36), rolls, answer]
    return Told(answer, [2, 6, rolls, total], working, [round(F(rolls, 11))])


def lopsided(rolls, sixes, more):
    six, other = F(sixes, rolls), F(rolls - sixes, rolls)
    traps = [more - more // 6, more * six]
    return Told(more * other, [rolls, 6, sixes, more, 6], [six, six, 1, six, other, more], traps)


def test_exercises():
    hare = [rolls for rolls in product(range(1, 7), repeat=2) if max(rolls) <= 4]
    told = {
        "spinners": total(4, 5, 6),
        "lopsided": lopsided(200, 60, 600),
        "hare": Told(
            F(len(hare), 36), [1, 2, 3, 4, 2, 5, 6], [4, 4, len(hare), 36], [F(2, 3), F(1, 2)]
        ),
    }
    check_exercises("horse-race", told)


def test_makers():
    check_makers("horse-race", {"total": total, "expected": expected, "lopsided": lopsided})
