"""Dice that land as a test says."""

from dicebook._roller import Roller


class Scripted(Roller):
    """Each number is the side that comes up next, counting from 1."""

    def __init__(self, *sides):
        super().__init__()
        self.left = list(sides)

    def die(self, sides=6):
        self.thrown += 1
        assert 1 <= self.left[0] <= sides
        return self.left.pop(0)

    def dice(self, count, sides=6):
        return tuple(self.die(sides) for _ in range(count))


def play(game, actions, *sides):
    """The state and tally after `actions`, which must use every one of `sides`."""
    roller, state, tally = Scripted(*sides), game.start, {}
    for action in actions:
        state, tally = game.move(state, tally, action, roller)
    assert roller.left == []
    return state, tally
