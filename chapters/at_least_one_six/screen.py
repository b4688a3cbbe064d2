"""The friend's side of the screen: set the dice, and hear the answer."""

from dicebook import parts as kit

from . import rules


def answer(left: int, right: int) -> kit.View:
    won = rules.double_six(rules.Round((left, right)))
    tone: kit.Tone = "faint" if won is None else "you"
    shapes: list[kit.Shape] = [
        *kit.roll_at(92, 40, (left, right), 72),
        kit.Box(184, 20, 204, 40, tone, 20),
        kit.Label(286, 40, "“No.”" if won is None else "“Yes, at least one six.”", size=17),
    ]
    result = {None: "The roll is thrown away", False: "You lose", True: "You win"}[won]
    return [kit.Diagram(f"The dice show {left} and {right}. {result}.", 400, 80, shapes)]


SCREEN = kit.Explorable(
    "at-least-one-six-screen",
    "Behind the screen",
    [
        kit.Slider("left", "Left die", 4, 1, rules.SIX),
        kit.Slider("right", "Right die", 2, 1, rules.SIX),
    ],
    answer,
    "Make a roll that is thrown away, one that loses, and one that wins.",
)
