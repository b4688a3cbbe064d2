"""What a roll pays: to one coin, and to a coin on every face."""

from dicebook import parts as kit
from dicebook.formats import plural

from . import rules
from .coins import signed

_KINDS_OF_ROLL = {"All different": (1, 3, 6), "A pair": (2, 2, 5), "A triple": (4, 4, 4)}


def payout(matches: int) -> kit.View:
    dice = (rules.BACKED,) * matches + rules.NO_MATCH[matches:]
    gain = rules.gain(dice)
    shapes: list[kit.Shape] = [
        kit.DieAt(
            36 + 64 * place, 36, kit.Die(face, "you" if face == rules.BACKED else "plain"), 60
        )
        for place, face in enumerate(dice)
    ]
    shapes.append(kit.Path([(204, 36), (230, 36)], "faint", 2, arrow=True))
    tone: kit.Tone = "exact" if gain > 0 else "faint"
    for coin in range(abs(gain)):
        x = 268 + 52 * coin
        shapes.append(kit.Box(x - 23, 13, 46, 46, tone, 23))
        shapes.append(kit.Label(x, 36, signed(gain // abs(gain)), tone, size=19, bold=True))
    result = f"win {plural(gain, 'coin')}" if gain > 0 else "lose your coin"
    return [kit.Diagram(f"Your coin is on the {rules.BACKED}. You {result}.", 400, 72, shapes)]


def every_face() -> kit.View:
    shapes: list[kit.Shape] = [kit.Label(222, 9, "One coin on each face", "faint")]
    shapes += [kit.DieAt(89 + 38 * face, 38, kit.Die(face, "you"), 30) for face in rules.FACES]
    shapes.append(kit.Label(372, 38, "In all", "faint"))
    for row, (kind, dice) in enumerate(_KINDS_OF_ROLL.items()):
        y = 94 + 66 * row
        shapes.append(kit.Path([(0, y - 33), (400, y - 33)], "faint", 0.6))
        shapes.append(kit.Label(46, y - 18, kind, "faint"))
        shapes += [
            kit.DieAt(16 + 30 * place, y + 9, kit.Die(face), 28) for place, face in enumerate(dice)
        ]
        gains = [rules.gain(dice, face) for face in rules.FACES]
        for face, gain in zip(rules.FACES, gains, strict=True):
            x = 89 + 38 * face
            tone: kit.Tone = "exact" if gain > 0 else "faint"
            shapes.append(kit.Box(x - 16, y - 16, 32, 32, tone, 16))
            shapes.append(kit.Label(x, y, signed(gain), tone, size=14, bold=gain > 0))
        shapes.append(kit.Label(372, y, signed(sum(gains)), size=22, bold=True))
    summary = "Back all six faces, and the best that any roll can do is leave you level."
    return [kit.Diagram(summary, 400, 256, shapes)]


PAYOUT = kit.Explorable(
    "chuck-a-luck-payout",
    "The sign on the stall",
    [kit.Slider("matches", "Dice that match", 1, 0, rules.DICE)],
    payout,
    "What is the most that one game can win you? And the most that it can cost?",
)
EVERY_FACE = kit.Picture("chuck-a-luck-every-face", every_face)
