"""An ipywidgets form for each kind of part."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial, singledispatch
from html import escape
from importlib.util import find_spec
from random import randrange
from typing import Any

import ipywidgets as w

from dicebook._kit.activities.exercise import Exercise
from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.activities.fill_in import FillIn
from dicebook._kit.activities.game import Game, Tally, pieces
from dicebook._kit.activities.questions import Flaw, Guess, Reveal
from dicebook._kit.activities.simulation import Simulation
from dicebook._kit.activities.stages import Stages
from dicebook._kit.activities.votes import Vote
from dicebook._kit.controls import Choice
from dicebook._kit.part import Part, Picture
from dicebook._kit.pools.pool import Pool
from dicebook._kit.views.blocks import Button, Die, Stat, Stats, Text, View
from dicebook._kit.wire import Json
from dicebook._kit.words import html_of
from dicebook._roller import Roller
from dicebook._runtime.code import Code
from dicebook._runtime.composing.composer import Quiz
from dicebook._runtime.running import run
from dicebook._runtime.tools.markbook import Markbook
from dicebook._runtime.tools.practice import Practice
from dicebook._still.html import page
from dicebook._work import finish
from dicebook.notebook._controls import field, setting
from dicebook.notebook._fill_in import fill_in
from dicebook.notebook._pool import pool_form
from dicebook.notebook._practice import practice
from dicebook.notebook._quiz import quiz
from dicebook.notebook._stages import stepper
from dicebook.notebook._votes import vote_form


@singledispatch
def widget(part: Part) -> Any:
    # The lab needs an extra of its own, so its form is looked for only when no other fits.
    if find_spec("icepool"):
        from dicebook._kit.lab.part import Lab
        from dicebook.notebook._lab import LabForm

        if isinstance(part, Lab):
            return _box("The dice lab", LabForm(part).box)
    raise TypeError(f"{part.id} has no notebook form")


widget.register(Stages, stepper)
widget.register(Practice, partial(practice, widget=widget))
widget.register(Quiz, quiz)


@widget.register
def _markbook(part: Markbook) -> Any:
    return _words("A markbook is kept in your browser, so open this page on the book's site.")


@widget.register
def _picture(part: Picture) -> Any:
    return w.HTML(page(part.draw()))


@widget.register
def _explorable(part: Explorable) -> Any:
    fields, canvas = [field(control) for control in part.controls], w.HTML()
    defaults = [each.value for each in fields]

    def update(_: object = None) -> None:
        settings = {c.name: setting(c, f) for c, f in zip(part.controls, fields, strict=True)}
        _draw(canvas, lambda: part.view(settings))

    def reset() -> None:
        for each, default in zip(fields, defaults, strict=True):
            each.value = default

    for each in fields:
        each.observe(update, "value")
    update()
    return _box(part.title, *fields, _button("Reset", reset), canvas, _words(part.find))


@widget.register(Game)
def _game(part: Game[Any]) -> Any:
    canvas, moves, roller = w.HTML(), _row(), Roller()
    state = part.start
    tally: Tally = {}

    def play(action: str) -> None:
        nonlocal state, tally
        state, tally = part.move(state, tally, action, roller)
        view = part.view(state)
        canvas.value = page([*view, *map(Text, part.tally_lines(tally))])
        moves.children = [_button(name, partial(play, move)) for name, move in _moves(view)]

    play("")
    return _box(part.title, canvas, moves)


def _moves(view: View) -> Iterator[tuple[str, str]]:
    for piece in pieces(view):
        if isinstance(piece, Button):
            yield piece.label, piece.action
        else:
            name = f"Die showing {piece.face}" if isinstance(piece, Die) else piece.text
            yield f"{name} ({piece.note})" if piece.note else name, piece.action


@widget.register
def _simulation(part: Simulation) -> Any:
    canvas, seed, games = w.HTML(), w.IntText(randrange(10**9), description="Seed"), 0
    exact = w.Checkbox(False, description="Show the exact answer", indent=False)

    def play(more: int) -> None:
        nonlocal games
        runs = finish(part.play(seed.value, games + more))
        games, canvas.value = runs[0].games, page(part.view(runs, exact=exact.value))

    seed.observe(lambda _: play(-games), "value")
    exact.observe(lambda _: play(0), "value")
    play(0)
    batches = [_button(f"Play {more:,} more", partial(play, more)) for more in part.batches]
    return _box(part.title, _row(*batches, seed, exact), canvas)


@cache
def _guess_made(guess_id: str) -> Any:
    """Holds a guess's setting, so that its reveal can follow it."""
    return w.Label()


def _guess_words(part: Guess) -> str:
    control, text = part.control, str(_guess_made(part.id).value)
    return text and (control.options[text] if isinstance(control, Choice) else text + control.unit)


@widget.register
def _guess(part: Guess) -> Any:
    answer, made = field(part.control), w.Label()

    def commit() -> None:
        _guess_made(part.id).value = setting(part.control, answer)
        made.value = _guess_words(part)

    return _box(part.question, answer, _row(_button("Lock in my guess", commit), made))


@widget.register
def _reveal(part: Reveal) -> Any:
    canvas, made = w.HTML(), _guess_made(part.guess.id)

    def update(_: object = None) -> None:
        yours = [Stat("Your guess", _guess_words(part.guess), tone="you")] if made.value else []
        remark = made.value and part.remark(made.value)
        said = [Text(remark.words)] if remark else []
        canvas.value = page([*said, Stats([*yours, *part.answers])])
        if made.value:
            uncover()

    def uncover() -> None:
        canvas.layout.display, skip.layout.display = None, "none"

    skip = _button("Show the answer without a guess", uncover)
    canvas.layout.display = "none"
    made.observe(update, "value")
    update()
    return _box(part.guess.question, skip, canvas)


@widget.register
def _flaw(part: Flaw) -> Any:
    reply = w.HTML()

    def blame(index: int) -> None:
        step = part.steps[index]
        verdict = "That is the flaw." if step.flawed else "This step holds."
        reply.value = page([Text(f"{verdict} {step.reply}")])

    claims = [_words(f"{n}.", step.claim) for n, step in enumerate(part.steps, 1)]
    picks = [_button(f"Step {i + 1} is bad", partial(blame, i)) for i in range(len(claims))]
    return _box(part.title, *claims, _row(*picks), reply)


@widget.register
def _exercise(part: Exercise) -> Any:
    answer, marking = w.Text(description="Your answer"), w.HTML()
    check = _button("Check", lambda: _draw(marking, lambda: [Text(part.mark(answer.value)[1])]))
    answer.observe(lambda _: setattr(marking, "value", ""), "value")
    worked = _words(f"{part.answer_text}.", part.solution)
    folds = w.Accordion([_words(part.hint), worked], selected_index=None)
    for place, title in enumerate(("Hint", "Solution")):
        folds.set_title(place, title)  # ipywidgets 7 has no `titles`.
    question = _words(part.question, part.precision)
    return _box(part.level, question, _row(answer, check), marking, folds)


@widget.register
def _fill_in(part: FillIn) -> Any:
    return _box(part.question, _words(part.precision), *fill_in(part))


@widget.register
def _code(part: Code) -> Any:
    editor = w.Textarea(part.text, rows=part.text.count("\n") + 2, layout={"width": "95%"})
    output = w.HTML()

    def run_it() -> None:
        pieces: list[Json] = []
        error = run(editor.value, pieces.append).error
        output.value = f"<pre>{escape(''.join(p.get('text', '') for p in pieces) + error)}</pre>"

    reset = _button("Reset", lambda: setattr(editor, "value", part.text))
    tools = _row(_button("Run", run_it), reset, w.Label("To stop it, interrupt the kernel."))
    return _box(part.title, _words(part.task), editor, tools, output)


@widget.register
def _pool(part: Pool) -> Any:
    return _box(part.title, *pool_form(part, _button))


@widget.register
def _vote(part: Vote) -> Any:
    return _box(part.question, *vote_form(part))


def _draw(canvas: Any, view: Callable[[], View]) -> None:
    try:
        canvas.value = page(view())
    except ValueError as complaint:
        canvas.value = page([Text(str(complaint), "wrong")])


def _button(label: str, act: Callable[[], object]) -> Any:
    button = w.Button(description=label, layout={"width": "auto"})
    button.on_click(lambda _: act())
    return button


def _typeset(html: str) -> Any:
    set_out, formulas = re.subn('<span data-tex="([^"]*)">.*?</span>', r"\\(\1\\)", html)
    return w.HTMLMath(set_out) if formulas else w.HTML(html)


def _words(*texts: str) -> Any:
    return _typeset(f'<p style="line-height:1.4;margin:4px 0">{" ".join(map(html_of, texts))}</p>')


def _row(*children: Any) -> Any:
    return w.HBox(children, layout={"flex_flow": "row wrap"})


def _box(title: str, *children: Any) -> Any:
    frame = {"border": "1px solid #b5ab98", "padding": "10px", "max_width": "760px"}
    return w.VBox([_typeset(f"<b>{html_of(title)}</b>"), *children], layout=frame)
