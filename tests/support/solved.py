"""Hold the bank's questions to answers that a test works out from their printed figures alone.

A solver is named as its maker is. It is given every figure that a student can see, in order, and
returns something for each part:

| Part | Expected |
| --- | --- |
| A number | `(answer, *traps)` |
| A diagram | a list, with a value or `(answer, *traps)` for each box |
| A choice | the right option |

For working with a slip in it, it returns just the number that each line should end in.
"""

import re
from fractions import Fraction
from functools import cache
from inspect import getfullargspec
from itertools import islice, pairwise, permutations, product
from math import prod

from dicebook._kit.paper.maker import makers
from dicebook._runtime.bank import dealt
from dicebook.parts import Exercise, FillIn
from dicebook.parts.bank import BadLine

_FIGURE = r"\d+(?:/\d+|\.\d+)?%?"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_TERM = rf"\(*−?{_FIGURE}[){_RAISED}]*"
_CHAIN = re.compile(rf"(?<![\w/.(])(?<![+−×÷] ){_TERM}(?: [+−×÷=≈] {_TERM})+(?!\w)")
_SIGNS = str.maketrans(f"−×÷{_RAISED}", "-*/0123456789")


@cache
def versions(maker_id, slug):
    (maker,) = (maker for maker in makers(slug) if maker.id == maker_id)
    return list(islice(dealt(maker, "tests"), 20))


def check_bank(slug, solvers):
    """`solvers` is a class with one function for each of the lesson's makers in the bank."""
    ids = [maker.id for maker in makers(slug) if maker.at]
    names = [name.removeprefix(f"{slug}-").replace("-", "_") for name in ids]
    assert sorted(names) == sorted(name for name in vars(solvers) if name[0] != "_")
    for maker_id, name in zip(ids, names, strict=True):
        for asked in versions(maker_id, slug):
            expected = _solved(getattr(solvers, name), asked)
            if isinstance(lines := asked.parts[0].marker, BadLine):
                expected = [expected, (expected[-1], figures(lines.options[-1])[-1])]
            for part, wanted in zip(asked.parts, expected, strict=True):
                _check_part(part.marker, wanted, asked.name)


def figures(text):
    values = [value_of(figure) for figure in re.findall(f"−?{_FIGURE}", text)]
    return [int(value) if value.denominator == 1 else value for value in values]


def value_of(sum_):
    code = re.sub(_FIGURE, lambda m: f'F("{m[0].rstrip("%")}"){"/100" * ("%" in m[0])}', sum_)
    return eval(re.sub(f"[{_RAISED}]+", r"**\g<0>", code).translate(_SIGNS), {"F": Fraction})


def check_chains(text):
    """Both sides of each = agree, and what follows ≈ is rightly rounded."""
    for chain in _CHAIN.findall(text):
        sides = re.split(" ([=≈]) ", chain)
        for (left, right), sign in zip(pairwise(sides[::2]), sides[1::2], strict=True):
            reach = Fraction(1, 2 * 10 ** len(right.partition(".")[2])) if sign == "≈" else 0
            assert abs(value_of(left) - value_of(right)) <= reach, text


def share(outcomes, event, given=lambda _: True):
    """Of equally likely `outcomes`."""
    kept = [outcome for outcome in outcomes if given(outcome)]
    return Fraction(sum(bool(event(outcome)) for outcome in kept), len(kept))


def weight(chances, event):
    """The chance of an `event`, over every way that independent tries can hit (1) or miss (0)."""
    ways = filter(event, product((1, 0), repeat=len(chances)))
    return sum(
        prod(p if hit else 1 - p for p, hit in zip(chances, way, strict=True)) for way in ways
    )


def draws(taken, *, back=False, **colours):
    bag = [colour for colour, many in colours.items() for _ in range(many)]
    return list(product(bag, repeat=taken) if back else permutations(bag, taken))


def rolls(*sides):
    return list(product(*map(upto, sides)))


def upto(last):
    return range(1, last + 1)


def _solved(solver, asked):
    """A solver may also ask, by keyword, for the diagram's `reading` or the last `options`."""
    reading = asked.figure.reading if asked.figure else ""
    printed = " ".join([asked.text, reading, *(part.text for part in asked.parts)])
    more = {"reading": reading, "options": getattr(asked.parts[-1].marker, "options", ())}
    wanted = getfullargspec(solver).kwonlyargs
    return solver(*figures(printed), **{name: more[name] for name in wanted})


def _check_part(marker, wanted, name):
    if isinstance(marker, Exercise):
        wanted = wanted if isinstance(wanted, tuple) else (wanted,)
        traps = [value for value, _ in marker.traps]
        assert [marker.answer, *traps] == [v for v in wanted if v is not None], name
    elif isinstance(marker, FillIn):
        for box, value in zip(marker.exercises, wanted, strict=True):
            answer, *traps = value if isinstance(value, tuple) else (value,)
            _check_part(box, (answer, *(trap for trap in traps if trap != answer)), name)
    elif isinstance(marker, BadLine):
        ends = [figures(line)[-1] for line in marker.options]
        sound = [end == value for end, value in zip(ends, wanted, strict=True)]
        assert sound.index(False) == marker.right and not sound[-1], name
    else:
        assert marker.answer == wanted, name
