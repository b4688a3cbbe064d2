"""Ask your own question about dice, in the notation that players use. It needs `dicebook[lab]`."""

from dataclasses import replace
from importlib.util import find_spec

if not find_spec("icepool"):
    raise ImportError("dicebook.lab needs icepool. Install dicebook with its [lab] extra.")

from dicebook._arguments import shown, whole
from dicebook.lab._answer import Answer, answer
from dicebook.lab._limits import Budget
from dicebook.lab._reading import read
from dicebook.lab._words import in_words

__all__ = ["Answer", "ask"]


def ask(question: str, **letters: int) -> Answer:
    """The exact answer to one question. `letters` are the numbers that its letters stand for.

    What cannot be read, or is too much work, raises `ValueError`.

    >>> ask("4d6 drop lowest").mean
    Fraction(15869, 1296)
    >>> ask("any(nd6 = 6)", n=4).chances[True]
    Fraction(671, 1296)
    >>> ask("set(deal(2, {red:2, blue:2})) = 2").chances[True]
    Fraction(1, 3)
    """
    if not isinstance(question, str):
        raise TypeError(f"question must be text, such as '3d6', not {shown(question)}")
    values = {name.lower(): whole(name, n, -(10**9), 10**9) for name, n in letters.items()}
    sheet = read(question, values, budget := Budget())
    for name in values.keys() - sheet.letters.keys():
        raise ValueError(f"The question has no letter {name}.")
    for name, letter in sheet.letters.items():
        if name not in values and not letter.stated:
            raise ValueError(f"Say what {name} stands for, as in ask(question, {name}=3).")
    if len(sheet.questions) > 1:
        raise ValueError("Ask one question at a time, and compare the answers with `beats`.")
    notes = [*(f"{why} For that, ask: {text}" for why, text in sheet.others), *sheet.notes]
    found = answer(sheet.questions[0], budget)
    return replace(found, words=" ".join(in_words(sheet)), notes=tuple(notes))
