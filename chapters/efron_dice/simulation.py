"""The simulation."""

from collections.abc import Callable

from dicebook import parts as kit

from . import rules
from .odds import (
    BEST_REPLY,
    HIGHEST_MEAN,
    beats,
)

_GOING_FIRST = beats(HIGHEST_MEAN, BEST_REPLY[HIGHEST_MEAN])
_GOING_SECOND = sum(beats(reply, pick) for pick, reply in BEST_REPLY.items()) / len(BEST_REPLY)


def _go_first(roller: kit.Roller) -> rules.Duel:
    return rules.play_duel(HIGHEST_MEAN, BEST_REPLY[HIGHEST_MEAN], roller)


def _go_second(roller: kit.Roller) -> rules.Duel:
    theirs = rules.pick_at_random(roller)
    return rules.play_duel(BEST_REPLY[theirs], theirs, roller)


def _player(
    name: str, play: Callable[[kit.Roller], rules.Duel], chance: kit.Number, tone: kit.Tone
) -> kit.Player[rules.Duel]:
    def last(duel: rules.Duel) -> kit.View:
        dice = [
            kit.Die(duel.my_face, tone, f"Own: {duel.mine}", rolled=True),
            kit.Die(duel.their_face, "plain", f"Rival: {duel.theirs}", rolled=True),
        ]
        return [kit.Dice(dice, f"“{name}” {'won' if rules.won(duel) else 'lost'} the last game")]

    return kit.Player(name, play, rules.won, last, chance, tone)


SIMULATION = kit.Simulation(
    "efron-dice-simulation",
    "First pick against second pick",
    [
        _player(f"Picks {HIGHEST_MEAN} first", _go_first, _GOING_FIRST, "wrong"),
        _player("Picks second", _go_second, _GOING_SECOND, "sim"),
    ],
    span=(0, 1),
    enough=1000,
)
