"""Every solver, given what a notebook may hand it: the same answer, or the argument's name."""

import inspect
from importlib import import_module
from pkgutil import iter_modules

import numpy as np
import pytest

from dicebook import puzzles
from dicebook.puzzles import chuck_a_luck, efron_dice, sticky_dice, tic_tac_deal

MODULES = [
    import_module(f"dicebook.puzzles.{found.name}")
    for found in iter_modules(puzzles.__path__)
    if not found.name.startswith("_")
]
SOLVERS = {
    f"{module.__name__.rpartition('.')[2]}.{name}": getattr(module, name)
    for module in MODULES
    for name in module.__all__
    if inspect.isfunction(getattr(module, name))
}
SMALL = {
    "days": 20,
    "drought": 1,
    "n": 4,
    "total": 9,
    "rival": 10,
    "up_to": 20,
    "payouts": [-1, 1, 2, 30],
    "allowed": [2, 4],
}
every_solver = pytest.mark.parametrize("solver", SOLVERS.values(), ids=SOLVERS)


def arguments(solver):
    """A small call that gives every argument."""
    given = {}
    for name, parameter in inspect.signature(solver).parameters.items():
        listlike = any(word in str(parameter.annotation) for word in ("Sequence", "Iterable"))
        if name in SMALL or parameter.default is parameter.empty:
            given[name] = SMALL.get(name, [3, 4, 6] if listlike else 3)
        elif parameter.default is not None:
            given[name] = parameter.default
    return given


def changed(given, kind, change):
    return {name: change(v) if isinstance(v, kind) else v for name, v in given.items()}


def as_array(items):
    return np.array(items, str if any(isinstance(item, str) for item in items) else np.int8)


@every_solver
def test_numpy_and_iterators_give_the_same_answer(solver):
    given = arguments(solver)
    lists = list | tuple
    small = changed(changed(given, int, np.int8), lists, as_array)
    assert (
        repr(solver(**small))
        == repr(solver(**changed(given, lists, iter)))
        == repr(solver(**given))
    )


@every_solver
def test_a_bad_argument_is_named(solver):
    given = arguments(solver)
    for name in given:
        for bad in (float("nan"), "lots", -(10**5000), {1: 2}, [2.5], np.array(2.5)):
            with pytest.raises((TypeError, ValueError), match=name):
                solver(**given | {name: bad})


@pytest.mark.parametrize(
    ("solver", "name", "value"),
    [
        (chuck_a_luck.expected_gain, "payouts", {-1, 1, 2, 3}),
        (efron_dice.knockout_winners, "order", {3, 2, 1, 0}),
        (efron_dice.means, "faces", {(1, 2), (3, 4)}),
        (tic_tac_deal.lines, "board", {(1, 2), (3, 4)}),
        (tic_tac_deal.lines, "board", [{1, 2}, frozenset({3, 4})]),
    ],
)
def test_a_set_is_refused_where_order_matters(solver, name, value):
    with pytest.raises(TypeError, match=f"{name}.*no order"):
        solver(**{name: value})


@pytest.mark.parametrize(("sides", "most"), [(20, 150), (100, 30)])
def test_a_search_that_is_given_no_end_stops_at_the_limit(sides, most):
    sixes = {"sides": sides, "policy": "freeze sixes"}
    assert sticky_dice.first_paradox(**sixes) == sticky_dice.first_paradox(**sixes, up_to=most)
    alarm = sticky_dice.first_float_alarm
    assert alarm(sides=sides) == alarm(sides=sides, up_to=most - 1)
