"""Other questions that a text may mean, each in words and with its own headline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dicebook._kit.lab.report import headline
from dicebook.lab.workbench import Answer, Budget, Sheet, answer, in_words, read

_STEPS = 200_000  # For all of them. One that needs more has no headline until it is taken.


@dataclass(frozen=True)
class Offer:
    why: str
    question: str
    words: str
    headline: str


def offers(texts: Sequence[tuple[str, str]], letters: Mapping[str, int]) -> list[Offer]:
    """`texts` are each a reason, and a question that is known to read."""
    budget, found = Budget(_STEPS), []
    for why, text in texts:
        sheet = read(text, letters, Budget())
        try:
            said = headlines([answer(each, budget) for each in sheet.questions], sheet)
        except ValueError:
            said = ""
        found.append(Offer(why, text, " ".join(in_words(sheet)), said))
    return found


def headlines(answers: Sequence[Answer], sheet: Sheet) -> str:
    stats = map(headline, answers, (each.asked.kind for each in sheet.questions))
    return " vs ".join(f"{stat.label} {stat.value}" for stat in stats)
