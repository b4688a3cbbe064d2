"""Each part as still HTML, for a notebook that is read before it is run."""

from functools import singledispatch
from html import escape
from typing import Any

from dicebook._kit.part import Part
from dicebook._still.html import page
from dicebook._work import finish
from dicebook.parts import (
    Choice,
    Exercise,
    Explorable,
    FillIn,
    Flaw,
    Game,
    Guess,
    Picture,
    Reveal,
    Simulation,
    Stages,
    Stats,
)


@singledispatch
def still(part: Part) -> str:
    raise TypeError(f"{part.id} cannot be saved in a notebook")


@still.register
def _picture(part: Picture) -> str:
    return page(part.draw())


@still.register
def _stages(part: Stages) -> str:
    return _box(part.title, page(part.stages[-1].view), _run("step through it"))


@still.register
def _explorable(part: Explorable) -> str:
    texts = part.defaults()
    settings = "; ".join(
        f"{c.label}: {c.options[c.default] if isinstance(c, Choice) else texts[c.name]}"
        for c in part.controls
    )
    drawn = page(part.view({}))
    return _box(part.title, _words(settings), drawn, _words(part.find), _run("change it"))


@still.register(Game)
def _game(part: Game[Any]) -> str:
    return _box(part.title, page(part.view(part.start)), _run("play"))


@still.register
def _simulation(part: Simulation) -> str:
    played = part.view(finish(part.play(part.seed, part.enough)))
    return _box(part.title, _fold("One finished run", page(played)), _run("play your own"))


@still.register
def _guess(part: Guess) -> str:
    control = part.control
    if isinstance(control, Choice):
        return _box(part.question, _list([escape(words) for words in control.options.values()]))
    return _box(part.question, _words("Write your guess down before you read on."))


@still.register
def _reveal(part: Reveal) -> str:
    return _box(part.guess.question, _fold("The answer", page([Stats(part.answers)])))


@still.register
def _flaw(part: Flaw) -> str:
    claims = _list([escape(step.claim) for step in part.steps])
    number, bad = next((n, step) for n, step in enumerate(part.steps, 1) if step.flawed)
    return _box(
        part.title, claims, _fold("Which step is bad?", _words(f"Step {number}. {bad.reply}"))
    )


@still.register
def _exercise(part: Exercise) -> str:
    worked = _fold("Solution", _words(f"{part.answer_text}. {part.solution}"))
    return _box(part.level, _words(part.question), _fold("Hint", _words(part.hint)), worked)


@still.register
def _fill_in(part: FillIn) -> str:
    folds = _fold("Hint", _words(part.hint)), _fold("Answers", page([part.answers]))
    return _box(part.question, page([part.figure]), *folds, _run("fill it in and have it marked"))


def _words(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""


def _run(purpose: str) -> str:
    return f"<p><small>Run the notebook to {purpose}.</small></p>"


def _list(items: list[str]) -> str:
    return f"<ol>{''.join(f'<li>{item}</li>' for item in items)}</ol>"


def _fold(title: str, html: str) -> str:
    return f"<details><summary>{title}</summary>{html}</details>"


def _box(title: str, *pieces: str) -> str:
    look = "border:1px solid #b5ab98;padding:10px;max-width:740px;margin-bottom:6px"
    return f'<div style="{look}"><p><b>{escape(title)}</b></p>{"".join(pieces)}</div>'
