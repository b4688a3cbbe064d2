"""Parts written in a chapter's Markdown."""

from fractions import Fraction

import pytest

from dicebook._kit.words import html_of
from dicebook._runtime.live import run_cells
from dicebook._runtime.pages import read
from dicebook._runtime.written import written_part
from dicebook.parts import Slider, Stat
from publish.markup.live import Mistake, check

PAGE = r"""# Title

```{code-cell}
:tags: [live]
six = 1 / 6
miss = lambda rolls: __import__("fractions").Fraction(5, 6) ** rolls
```

:::{guess}
:id: my-guess
:name: chance
:range: 0, 100
:unit: %
:start: 50

How often is there a six in *two* rolls?
:::

:::{flaw} Adding up
:id: my-flaw

1. A roll has chance $\frac{1}{6}$.
   > It's a fair die.
2. So add
   them.
   > **Flaw.** They aren't {term}`exclusive <mutually exclusive>`: {eval}`"a < b"`.
:::

:::{reveal}
:id: my-reveal
:guess: my-guess

Wrong turn: Adding
: `Fraction(2, 6)`

Tempting `100 * miss(2)`: The other way
: {eval}`percent(miss(2), 0)`
: with no six

Exact: Counting
: `1 - miss(2)`
:::

:::{exercise} Warm-up
:id: my-exercise
:answer: 1 - miss(3)

And in three?

Hint
: Count the misses.

Solution
: It is 1 − {eval}`miss(3)`.

Trap `Fraction(1, 2)`
: That adds.
:::

:::{task} More rolls
:id: my-task

Try four.

```python
print(3)
```
:::
"""


def part(name):
    page = read(PAGE, "my.md")
    return written_part("my", page, f"my-{name}", run_cells("my", page.live).names)


def test_words_keep_their_markup_and_read_as_plain_text_too():
    guess, (first, second) = part("guess"), part("flaw").steps
    assert guess.control == Slider("chance", "Your guess", 50, 0, 100, 1, "%")
    assert guess.question == "How often is there a six in two rolls?"
    assert "in <em>two</em> rolls" in html_of(guess.question)
    assert (first.claim, first.reply) == ("A roll has chance 1/6.", "It’s a fair die.")
    assert r'data-tex="\frac{1}{6}"' in html_of(first.claim)
    assert (second.claim, second.reply) == ("So add them.", "They aren’t exclusive: a < b.")
    assert html_of(second.reply).endswith(": a &lt; b.")
    assert (first.flawed, second.flawed) == (False, True)


def test_a_reveal_says_that_we_took_a_turn_only_if_we_did():
    reveal = part("reveal")
    assert reveal.answers[1:] == [
        Stat("The other way", "69%", "with no six", "wrong"),
        Stat("Counting", "30.56%", "exactly 11/36", "exact"),
    ]
    assert reveal.remark("31").verdict == "right"
    assert "as we did" in reveal.remark("33").words
    assert reveal.remark("69").words == "That is a tempting wrong turn: “The other way”."


def test_answers_and_traps_are_expressions():
    exercise = part("exercise")
    assert (exercise.answer, exercise.solution) == (Fraction(91, 216), "It is 1 − 125/216.")
    assert exercise.mark("0.5").message == "A wrong turn. That adds."
    assert part("task").spec()["output"] == "3\n"


@pytest.mark.parametrize(
    ("written", "slip", "said"),
    [
        (":name: chance", ":nmae: chance", "11: {guess} has no :nmae:"),
        (":start: 50", ":start: 150", "9: ValueError: Your guess must be from 0 to 100"),
        (":start: 50\n", "", "9: {guess} needs :start:"),
        ("rolls?\n:::", "rolls?\n", "9: this {guess} is not closed"),
        ("**Flaw.** ", "", "19: ValueError: my-flaw must have exactly one flawed step"),
        ("   > It's a fair die.\n", "", "22: a step is a claim"),
        ('`"a < b"`', "`nothing`", "26: NameError: name 'nothing'"),
        (":guess: my-guess", ":guess: my-flaw", "29: ValueError: this page has no {guess}"),
        ("Exact: C", "Right: C", "40: an answer starts with"),
        ("Warm-up", "Easy", "44: an exercise's title is its level"),
        (":id: my-exercise", ":id: my-flaw", "45: two parts have the id"),
        (":id: my-exercise", ":id: odd-exercise", "45: the id 'odd-exercise' must start"),
        ("1 - miss(3)", "1 - miss(3", "46: `1 - miss(3` is not an expression"),
        ("1 - miss(3)", "six", "44: TypeError: an answer or a trap is a Fraction"),
        ("Hint\n", "Hnit\n", "50: “Hnit” is not a heading"),
        ("Trap `Fraction(1, 2)`", "Trap `1 / 0`", "56: ZeroDivisionError"),
        ("Try four.", "Try [four](x.md).", "63: these words may hold"),
        ("print(3)", "print(x)", "61: ValueError: my-task fails"),
        (":::{task}", "::::{fold} Shut\n:::{task}", "61: {task} cannot go inside a fold"),
    ],
)
def test_a_mistake_names_the_page_the_line_and_the_cause(written, slip, said):
    assert PAGE.count(written) == 1
    with pytest.raises(Mistake) as mistake:
        check("my", PAGE.replace(written, slip))
    assert str(mistake.value).startswith(f"chapters/my.md:{said}")
