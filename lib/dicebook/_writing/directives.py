"""Each directive, as a call of one of the names in `_runtime/written.py`."""

import re
from collections.abc import Callable

from markdown_it.tree import SyntaxTreeNode

from dicebook._writing.block import Block, Entry, entries, named
from dicebook._writing.source import (
    Python,
    Slip,
    call,
    expression,
    line_of,
    literal,
    pair,
    sequence,
)
from dicebook._writing.words import inline, paragraph, words

_LEVELS = ("Warm-up", "Practice", "Stretch")
_ANSWERS = ("Wrong turn", "Tempting", "Exact")


def guess(block: Block) -> Python:
    block.takes("id", "name", "label", "start", "range", "unit")
    given = [n for n in ("label", "unit") if n in block.options]
    texts = {n: literal(block.text(n)) for n in (*given, "id", "name")}
    if "range" in block.options:
        (question,) = block.holds("only its question, when it has a :range:", "paragraph")
        ends = {name: block.value(name) for name in ("range", "start")}
        return call("_slider_guess", question=paragraph(question), **texts, **ends)
    if "unit" in block.options:
        raise Slip(block.options["unit"][1], ":unit: goes with a :range:")
    wanted = "its question and a list of choices, unless it has a :range:"
    question, choices = block.holds(wanted, "paragraph", "bullet_list")
    return call(
        "_choice_guess",
        question=paragraph(question),
        start=literal(block.text("start")),
        choices=sequence(map(_choice, choices.children)),
        **texts,
    )


def _choice(item: SyntaxTreeNode) -> Python:
    tokens = inline(item.children[0]) if len(item.children) == 1 else []
    if len(tokens) < 2 or tokens[0].type != "code_inline":
        raise Slip(line_of(item), "a choice is its key and its words, as in: - `six` Six dice")
    return pair(literal(tokens[0].content), words(tokens[1:], line_of(item)))


def reveal(block: Block) -> Python:
    block.takes("id", "guess")
    (answers,) = block.holds("a definition list of answers", "dl")
    ids = (literal(block.text(name)) for name in ("id", "guess"))
    return call("_reveal", *ids, sequence(map(_answer, entries(answers))))


def _answer(entry: Entry) -> Python:
    found = re.fullmatch(rf"({'|'.join(_ANSWERS)})(?: `([^`]+)`)?: .+", entry.name)
    if not found:
        kinds = "“Wrong turn”, “Tempting” or “Exact”"
        raise Slip(entry.line, f"an answer starts with {kinds}, any `guess`, a colon and a label")
    if len(entry.definitions) > 2:
        raise Slip(entry.line, "an answer has a value, and at most one note")
    first, *label = inline(entry.term)[2 if found[2] else 0 :]
    label.insert(0, first.copy(content=first.content.partition(": ")[2]))
    given = {"guess": expression(found[2], entry.line)} if found[2] else {}
    value, *notes = entry.definitions
    tokens = inline(value)
    if [token.type for token in tokens] == ["code_inline"]:
        given["number"] = expression(tokens[0].content, line_of(value))
    else:
        given["value"] = paragraph(value)
    if notes:
        given["note"] = paragraph(notes[0])
    return call("_Answer", literal(found[1]), words(label, entry.line), **given)


def flaw(block: Block) -> Python:
    block.takes("id", "kind", titled=True)
    (steps,) = block.holds("a numbered list of steps", "ordered_list")
    made = sequence(map(_step, steps.children))
    return call("_Flaw", literal(block.text("id")), block.heading(), made)


def _step(item: SyntaxTreeNode) -> Python:
    if [n.type for n in item.children] != ["paragraph", "blockquote"] or len(item[1].children) != 1:
        raise Slip(line_of(item), "a step is a claim, and under it one paragraph of reply after >")
    claim, (reply,) = item[0], item[1].children
    tokens = inline(reply)
    flawed = reply.children[0].content.startswith("**Flaw.**")
    said = words(tokens[3:] if flawed else tokens, line_of(reply))
    return call("_Step", paragraph(claim), said, literal(flawed))


def exercise(block: Block) -> Python:
    if block.title not in _LEVELS:
        raise Slip(block.line, "an exercise's title is its level: Warm-up, Practice or Stretch")
    names = (literal(block.text("id")), literal(block.title))
    if "maker" in block.options:
        block.takes("id", "maker", titled=True)
        block.holds("nothing, when it has a :maker:")
        line = block.options["maker"][1]
        if not (made := re.fullmatch(r"([\w.]+)\((.*)\)", block.text("maker"))):
            raise Slip(line, ":maker: is a call, as in makers.exactly(dice=5)")
        return call("_made", *names, expression(f"{made[1]}({names[0][0].code}, {made[2]})", line))
    block.takes("id", "answer", "asks", "places", titled=True)
    given = {"answer": block.value("answer")}
    if "asks" in block.options:
        given["asks"] = literal(block.one_of("asks", ("chance", "number", "count")))
    if "places" in block.options:
        given["places"] = block.value("places")
    question, rest = block.holds("its question, and then its Hint and Solution", "paragraph", "dl")
    found = list(entries(rest))
    traps = [entry for entry in found if entry.name.startswith("Trap")]
    hint, solution = named([e for e in found if e not in traps], block, "Hint", "Solution")
    return call(
        "_exercise",
        *names,
        question=paragraph(question),
        hint=paragraph(hint.only()),
        solution=paragraph(solution.only()),
        traps=sequence(map(_trap, traps)),
        **given,
    )


def _trap(entry: Entry) -> Python:
    if not (value := re.fullmatch("Trap `([^`]+)`", entry.name)):
        raise Slip(entry.line, "a trap has its value in backticks, as in: Trap `Fraction(1, 2)`")
    return pair(expression(value[1], entry.line), paragraph(entry.only()))


def task(block: Block) -> Python:
    block.takes("id", titled=True)
    asked, code = block.holds("what to try, and then a block of Python", "paragraph", "fence")
    name, source = literal(block.text("id")), literal(code.content)
    return call("_task", name, block.heading(), source, paragraph(asked))


def lesson(block: Block) -> Python:
    block.takes()
    (given,) = block.holds("a definition list of its Hook, Rules and Steps", "dl")
    hook, rules, steps = named(list(entries(given)), block, "Hook", "Rules", "Steps")
    items = steps.only().children
    if steps.only().type != "ordered_list" or any(len(item.children) != 1 for item in items):
        raise Slip(steps.line, "“Steps” is a numbered list, with one paragraph to a step")
    return call(
        "_told",
        hook=paragraph(hook.only()),
        rules=paragraph(rules.only()),
        steps=sequence(paragraph(item[0]) for item in items),
    )


PARTS: dict[str, Callable[[Block], Python]] = {
    each.__name__: each for each in (guess, reveal, flaw, exercise, task)
}
