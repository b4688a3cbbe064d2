"""From a text to its sheet: tokens, the grammar, the checking pass, and other readings."""

from collections.abc import Mapping, Sequence

from dicebook.formats import listed
from dicebook.lab._cursor import Stuck
from dicebook.lab._grammar import Grammar
from dicebook.lab._limits import MOST_LETTERS, Budget
from dicebook.lab._meaning import Meaning
from dicebook.lab._question import Other, Sheet, rolls_in
from dicebook.lab._repairs import advised
from dicebook.lab._syntax import Mistake, Node, reworded
from dicebook.lab._twins import naming, twins

_MOST_OFFERS = 3
_MOST_TRIED = 8
_TRYING_STEPS = 200_000


def read(text: str, settings: Mapping[str, int], budget: Budget) -> Sheet:
    """Every text that the sheet or a `Mistake` offers in its place has been read too."""
    trying = Budget(_TRYING_STEPS)

    def works(offer: str) -> bool:
        try:
            return offer != text.strip() and bool(_sheet(offer, settings, trying))
        except ValueError:
            return False

    try:
        sheet = _sheet(text, settings, budget)
    except Mistake as found:
        mistake = advised(found) if isinstance(found, Stuck) else found
        offers = list(filter(works, [*dict.fromkeys(mistake.offers)][:_MOST_TRIED]))
        mistake.offers = offers[: 2 if isinstance(found, Stuck) else _MOST_OFFERS]
        raise mistake from None
    tried = [*dict.fromkeys(sheet.others)]
    others = [each for each in tried[:_MOST_TRIED] if works(each.text)][:_MOST_OFFERS]
    # A doubt is still told when there is no room to offer its text.
    crowded = tried[tried.index(others[-1]) + 1 :] if len(others) == _MOST_OFFERS else []
    untold = [each.why for each in tried if each in crowded or len(each.text) > MOST_LETTERS]
    told = {each.why for each in others}
    notes = [*sheet.notes, *(why for why in dict.fromkeys(untold) if why not in told)]
    return sheet._replace(notes=notes, others=others)


def _sheet(text: str, settings: Mapping[str, int], budget: Budget) -> Sheet:
    if len(text) > MOST_LETTERS:
        raise ValueError(f"That is too long: the limit is {MOST_LETTERS} characters.")
    grammar = Grammar(text, settings)
    statements = grammar.statements()
    sheet = Meaning(text, settings, budget, {}).sheet(statements)
    same: dict[Node, Node] = {}
    notes, others = list[str](), list[Other]()
    asks = [each for each in statements if each.form == "ask"]
    for ask, (_, asked, given) in zip(asks, sheet.questions, strict=False):
        rolls = twins(statements, ask)
        idle = given is not None and not rolls_in(asked) & rolls_in(given)
        # A clue about other dice would be no clue, so it is about the same ones.
        clues = _in_clue(ask, rolls) if idle else []
        if clues:
            same |= {node: each[0] for each in rolls for node in each[1:]}
            why = "The dice after “given” are taken as the same roll, but you may mean another."
            others.append(Other(why, reworded(text, *naming(text, statements, clues))))
        elif rolls:
            said = listed(dict.fromkeys(text[each[0].start : each[0].end] for each in rolls))
            why = f"Each {said} here is a fresh roll, but you may mean one roll."
            others.append(Other(why, reworded(text, *naming(text, statements, rolls))))
        if idle and not clues:
            notes.append("What follows “given” is about other dice, so it changes nothing.")
    if same:
        sheet = Meaning(text, settings, budget, same).sheet(statements)
    if grammar.asides:
        asides = listed(f"“{text[each.start : each.end].strip()}”" for each in grammar.asides)
        notes.append(f"Passed over {asides}.")
    notes = list(dict.fromkeys([*notes, *sheet.notes]))
    return sheet._replace(notes=notes, others=[*others, *sheet.others])


def _in_clue(ask: Node, rolls: Sequence[Sequence[Node]]) -> list[list[Node]]:
    """Of each roll that is on both sides of "given", the nodes that follow it."""
    asked = ask.kids[0]
    both = [each for each in rolls if each[0].start < asked.end <= each[-1].start]
    return [[node for node in each if node.start >= asked.end] for each in both]
