"""Find the number in an answer as people write one: "P = 5/36 (13.89%)", or "about 13 rolls"."""

import re

from dicebook._kit.marking.answers import Answer, Unreadable, readings
from dicebook._kit.marking.spelling import respelled

_MOST_CHARACTERS = 200

_LABEL = re.compile(r"^(?:[a-z][a-z' ]*?|(?:pr?|e|sd|var) ?[(\[].*?[)\]]) ?(?:[=≈:]| is )", re.I)
_HEDGE = re.compile(r"^(?:about|approx(?:imately|\.)?|around|roughly|exactly|it's) ", re.I)
_PRECISION = re.compile(
    r",? ?\(?(?:to )?(?<![\d.,/])\d ?(?:d\.? ?p|s\.? ?f|decimal places?|sig\w*\.? fig\w*)\.?\)?$",
    re.I,
)
_RATE = re.compile(r",? (?:on average|in all|in total|(?:per|a|each) (?:game|turn|run))$", re.I)
_LAST_WORD = re.compile(r"(?<=[\d)%!]) ?(?:of a )?([a-z]{3,})$", re.I)
_ALSO = re.compile(r"[=≈]|,? or ", re.I)
_BRACKETED = re.compile(r"(?P<first>.*[\d%a-z)])(?P<gap> ?)\((?P<second>[^()]+)\)", re.I)
_FRACTION = re.compile(r"-?\d+ ?/ ?\d+")

_ONE_OF = re.compile(r"^(?:(?:an?|the) )?([a-z]+) (?:of|with) (?=\d)", re.I)
_PLURALS = {"person": "people", "child": "children", "man": "men", "woman": "women", "die": "dice"}
# These end as a plural does, but would change the number, or are no things to count.
_NOT_THINGS = re.compile(
    r"(ten|dozen|hundred|thousand|\w+illion|halve|third|quarter|\w+(?<!mon)(?<!pa)th)s"
    r"|odds|\w+(ss|us)|has|was|its|this|does"
)

# A unit, and the words of a question that it suits. So does anything that the question counts.
_UNITS = {
    "rolls?|throws?": "roll|throw",
    "times?": "how many",
    "die|dice": "dice",
    "coins?": "coin|gain|pay",
    "points?|pts|pips?": "point|score|prize|profit|worth|deficit",
    "outcomes?|ways?": "outcome|ways",
    "games?|turns?|squares?": r"how many\b.*\b(game|turn|square)",
    "chance|probability": "chance|how often|share",
}


def meanings(text: str, question: str, *, whole: bool) -> list[Answer]:
    """The `readings` of an answer to `question`. One that is given in two forms must agree."""
    if len(text) > _MOST_CHARACTERS:
        raise Unreadable(f"That is too long: I can read up to {_MOST_CHARACTERS} characters.")
    text = re.sub(r"(?<=[^.])\.$", "", _LABEL.sub("", respelled(text)))
    if whole and re.search(r"\b(need|fewest|lowest)\b", question):
        text = re.sub(r"(?i)^at least | or more$", "", text)
    forms = [form for piece in _ALSO.split(text) for form in _forms(_bare(piece, question))]
    said = [readings(_bare(form, question), whole=whole) for form in filter(None, forms)]
    said = said or [readings("")]
    exact = min(said, key=lambda answers: answers[0].step or 0)
    agreed = [a for a in exact if all(any(_agree(a, b) for b in others) for others in said)]
    if not agreed:
        raise Unreadable("That gives two different numbers, and I can mark only one.")
    # Working may start from rounded numbers, and a count is rounded last: so the result counts too.
    return agreed if said[-1] is exact else agreed + [b for b in said[-1] if _agree(agreed[0], b)]


def _bare(text: str, question: str) -> str:
    """`text` without its unit, or the words that hedge it."""
    text = _RATE.sub("", _PRECISION.sub("", _HEDGE.sub("", text.strip())))
    if (one := _ONE_OF.match(text)) and _names_things(one[1].lower(), question.lower()):
        text = text[one.end() :]  # "A group of 80".
    word = _LAST_WORD.search(text)
    return text[: word.start()] if word and _suits(word[1].lower(), question.lower()) else text


def _suits(unit: str, question: str) -> bool:
    return _names_things(unit, question) or any(
        re.fullmatch(units, unit) and re.search(words, question) for units, words in _UNITS.items()
    )


def _names_things(word: str, question: str) -> bool:
    """Whether the question speaks of several of these: people, counters, days."""
    several = word.endswith("s") or word in _PLURALS.values()
    plurals = {word} if several else {_PLURALS.get(word, f"{word}s"), f"{word}es"}
    said = plurals.intersection(re.findall("[a-z]+", question))
    return any(not _NOT_THINGS.fullmatch(plural) for plural in said)


def _forms(text: str) -> list[str]:
    """Split "5/36 (13.89%)", as the book prints it. "3(1/6)" and "0.5 (0.5)" are products."""
    found = _BRACKETED.fullmatch(text)
    if not found:
        return [text]
    first, second = found["first"], found["second"]
    if _FRACTION.fullmatch(first) and re.search("[.,%]", second) and "/" not in second:
        return [first, second]
    try:
        one, other = readings(re.sub(r"(?i) [a-z]+$", "", first))[0], readings(second)[0]
    except Unreadable:
        return [text]
    restated = (
        _agree(one, other) and first != second and (one.step != 1 or one.value == other.value)
    )
    return [first, second] if found["gap"] and restated else [text]


def _agree(one: Answer, other: Answer) -> bool:
    """Whether one is the other, rounded or cut short."""
    fine, coarse = sorted((one, other), key=lambda answer: answer.step or 0)
    step, lost = coarse.step or 0, abs(fine.value) - abs(coarse.value)
    same_side = fine.value * coarse.value >= 0
    return same_side and (2 * abs(lost) <= step or 0 < lost < step < 1)
