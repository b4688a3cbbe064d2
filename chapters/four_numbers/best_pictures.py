"""Where the best pick ranks, and the few rolls that beat it."""

from collections import Counter
from itertools import combinations_with_replacement

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.puzzles.four_numbers import ranked_picks, win_chance
from dicebook.puzzles.galileo import orderings

from . import rules
from .methods import BEST, FAVOURITES, GREEDY
from .showing import named

_DOT, _LOWEST_PERCENT, _LEFT = 9, 59, 10
_FLAGS: dict[rules.Pick, tuple[str, kit.Tone]] = {
    BEST: ("Best", "exact"),
    GREEDY: ("Greedy", "wrong"),
    FAVOURITES: ("Favourites", "wrong"),
}


def ranking() -> kit.View:
    chances = {pick: tier.chance for tier in ranked_picks() for pick in tier.picks}
    tallest = max(Counter(int(100 * chance) for chance in chances.values()).values())
    floor = 20 * len(_FLAGS) + 8 + _DOT * tallest
    piles: Counter[int] = Counter()
    shapes: list[kit.Shape] = [kit.Path([(2, floor + 2), (398, floor + 2)], "faint", 1)]
    # A flagged pick goes on top of its pile, where its line can reach it.
    for pick in sorted(chances, key=_FLAGS.__contains__):
        point = int(100 * chances[pick])
        piles[point] += 1
        x, y = _LEFT + _DOT * (point - _LOWEST_PERCENT), floor - _DOT * piles[point]
        name, tone = _FLAGS.get(pick, ("", "plain" if 7 in pick else "faint"))
        shapes.append(kit.Box(x, y, _DOT - 1, _DOT - 1, tone, _DOT, solid=True))
        if name:
            level = 10 + 20 * list(_FLAGS).index(pick)
            shapes.append(kit.Path([(x - 2, level), (x + 4, level), (x + 4, y - 2)], tone, 1))
            shapes.append(kit.Label(x - 6, level, f"{name}: {named(pick)}", tone, "end", bold=True))
    for point in range(60, 101, 10):
        x = _LEFT + _DOT * (point - _LOWEST_PERCENT)
        shapes.append(kit.Label(x, floor + 14, f"{point}%", "faint"))
    shapes.append(kit.Label(200, floor + 32, "Chance of winning", "faint"))
    key: list[tuple[str, kit.Tone]] = [("has a 7", "plain"), ("has no 7", "faint")]
    for row, (words, tone) in enumerate(key):
        shapes.append(kit.Box(_LEFT, 6 + 20 * row, _DOT - 1, _DOT - 1, tone, _DOT, solid=True))
        shapes.append(kit.Label(_LEFT + 14, 10 + 20 * row, words, "faint", "start"))
    better = sum(chance > win_chance(GREEDY) for chance in chances.values())
    summary = (
        f"Each dot is a pick. The greedy one is beaten by {better} of the {len(chances)}, "
        "and the best stands alone."
    )
    return [kit.Diagram(summary, 400, floor + 42, shapes)]


def losers() -> kit.View:
    rolls = combinations_with_replacement(range(1, rules.SIDES + 1), rules.DICE)
    ways = {roll: len(orderings(roll)) for roll in rolls if not rules.hit(roll, BEST)}
    shapes: list[kit.Shape] = []
    for place, roll in enumerate(sorted(ways, key=lambda roll: (ways[roll] != 4, sum(roll)))):
        x, y = 68 + 132 * (place % 3), 18 + 62 * (place // 3)
        shapes += [
            kit.DieAt(x - 42 + 28 * at, y, kit.Die(face), 28) for at, face in enumerate(roll)
        ]
        shapes.append(kit.Label(x, y + 26, plural(ways[roll], "ordering"), "faint"))
    summary = f"Only these {sum(ways.values())} outcomes beat {named(BEST)}."
    return [kit.Diagram(summary, 400, 178, shapes)]


RANKING = kit.Picture("four-numbers-ranking", ranking)
LOSERS = kit.Picture("four-numbers-losers", losers)
