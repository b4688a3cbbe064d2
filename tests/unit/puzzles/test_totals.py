from collections import Counter

import icepool
from hypothesis import given
from hypothesis import strategies as st

from dicebook._totals import ways_by_total


@given(st.dictionaries(st.integers(-9, 9), st.integers(1, 5), min_size=1), st.integers(0, 5))
def test_agrees_with_adding_one_roll_at_a_time(die, rolls):
    ways = Counter({0: 1})
    for _ in range(rolls):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + value: count * faces for value, faces in die.items()})
    assert list(ways_by_total(die, rolls)) == sorted(ways.items())


def test_agrees_with_icepool_on_a_die_with_gaps():
    die = {-6: 2, 0: 1, 3: 7, 21: 3}
    assert dict(ways_by_total(die, 30)) == dict((30 @ icepool.Die(die)).items())
