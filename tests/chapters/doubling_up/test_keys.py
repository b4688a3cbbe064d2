"""Doubling up's answers and keys, against every way that a run can end."""

from fractions import Fraction as F

from keys import check_experiment, check_key, every_version, games_to_tell


def endings(stakes, win):
    """The chance, the gain and the coins staked, for a win on each bet and then for ruin."""
    reach, lost = F(1), 0
    for stake in stakes:
        yield reach * win, stake - lost, lost + stake
        reach, lost = reach * (1 - win), lost + stake
    yield reach, -lost, lost


@every_version
def test_key(version):
    win = (F(2, 5), F(1, 4), F(1, 3))[version]
    lose, stakes = 1 - win, [1, 2, 4, 8, 16][: 3 + version]
    ends = list(endings(stakes, win))
    ruin, timid = ends[-1][0], (F(4, 13), F(1, 10), F(1, 5))[version]
    expected = [
        [lose, win, lose - win],
        [*stakes, lose, len(stakes), ruin, ruin],
        [1 - ruin, sum(stakes), ruin, sum(chance * gain for chance, gain, _ in ends)],
        [sum(chance * staked for chance, _, staked in ends)],
        [win, win * win, win * win, lose * lose, timid, timid],
    ]
    check_key("doubling-up", version, expected)


def test_experiment():
    timid, bold = F(5**7, 5**7 + 7**7), F(15, 36)
    needed = games_to_tell(bold - timid, timid * (1 - timid) + bold * (1 - bold))
    check_experiment("doubling-up", [timid, F("0.2833"), bold, needed])
