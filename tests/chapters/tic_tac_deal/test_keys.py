from fractions import Fraction as F
from math import comb, prod

from keys import check_experiment, check_key, every_version
from played_out import SUMS, finishers, has_line, marks_chance

SLUG = "tic-tac-deal"


@every_version
def test_worksheet_key(version):
    line = [(5, 7, 9), (4, 7, 10), (3, 6, 9)][version]
    rolls, needed = 6 + version, finishers([(3, 4, 7), (6, 7, 9), (4, 7, 8)][version])
    ways, completed = [SUMS[n] for n in line], marks_chance(3, set(line).issubset)
    last = F(sum(SUMS[n] for n in needed), 36)
    misses = [1 - F(count, 36) for count in (ways[0], ways[1], ways[0] + ways[1])]
    powers = [figure for miss in misses for figure in (miss, rolls)]
    added = comb(rolls, 3) * marks_chance(3, has_line)
    key = [
        ways,
        [*ways, prod(ways), 6, completed, completed],
        [*needed, *(SUMS[n] for n in needed), last, last],
        [added, marks_chance(rolls, has_line), *line, line[0]],
        [1, *powers, marks_chance(rolls, set(line[:2]).issubset)],
    ]
    check_key(SLUG, version, key)


def test_experiment():
    five = marks_chance(5, has_line)
    check_experiment(SLUG, [five, five, 10 * five, 10, 10 * marks_chance(3, has_line)])
