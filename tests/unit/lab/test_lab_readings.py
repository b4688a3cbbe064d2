"""The lab never answers a question that was not asked without saying so."""

from fractions import Fraction as F
from math import comb, perm
from random import Random

import pytest

from dicebook import lab
from dicebook._kit.lab.part import LAB
from dicebook._work import finish
from dicebook.lab._tokens import tokens

CRIT = "if d20 = 20 then 4d6+3 else if d20+5 >= 15 then 2d6+3 else 0"
RISK = "attack = {}d6; defence = {}d6; wins(attack, defence)"


def mean(text):
    return pytest.approx(float(lab.ask(text).mean), abs=1e-4)


def offered(text):
    return [offer.question for offer in finish(LAB.look({"question": text})).offers]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[[d6+2]]*2", 11),
        ("[[1+1]]d6", 7),
        ("[highest 1 of 2d20] + 5", 18.825),
        ("d20+[d4]+3", 16),
        ("d6!!=6", 4.2),
        ("4d6-L", F(15869, 1296)),
        ("a d20", 10.5),
        ("run({1,1.5,2})", 2),
        ("4d6min3", 16),
        ("d20 with advantage", 13.825),
        ("d20 + 5 >= 15 with disadvantage", 0.55**2),
        ("best of 2d20", 13.825),
        ("best 3 of 4d6", F(15869, 1296)),
        ("roll 2d6", 7),
        ("2d6 at least 8", F(15, 36)),
        ("2d6 = 8 or more", F(15, 36)),
        ("P(2d6=7)", F(1, 6)),
        ("2d6 = 6 or 8", F(10, 36)),
        ("2d6 = 2, 3 or 12", F(4, 36)),
        ("2d6 between 6 and 8", F(16, 36)),
        ("4 < 2d6 < 9", F(20, 36)),
        ("2d6 < 4 or > 10", F(6, 36)),
        ("2d6 reroll 1s and 2s", 9),
        ("d20 + 5 vs AC 15", 0.55),
        ("What is the chance of rolling a 7 on two dice?", F(1, 6)),
        ("at least one six in 4d6", F(671, 1296)),
        ("5d10>=8f1", 1),
        ("d6 // 2 + d2^2", 4),
        (RISK.format(3, 1), F(855, 1296)),
        (RISK.format(1, 2), F(55, 216)),
        (RISK.format(3, 2), F(2 * 2890 + 2611, 7776)),
        ("set(23d365) >= 2", 1 - F(perm(365, 23), 365**23)),
        ("set(deal(2, {red:2, blue:2})) = 2", F(1, 3)),
        ("count(deal(3, {1..10}) > 7)", 0.9),
        ("set(deal(5, {1..13:4}), 3, 2)", F(3744, comb(52, 5))),
        ("count({d36,d36,d36} in {-9999..0})", 0),
        ("n = 1; if n > 1 then second(nd6) else 0", 0),
        ("deal = d6; best = d4; roll = 2; is = 1; deal + best + roll + is", 9),
        ("d6 + d6 - max(d20, d20)", 7 - 13.825),
        ("d6 = 6 and d6 = 6", F(1, 36)),
        ("2d6 > 2d6", F(575, 1296)),
    ],
)
def test_a_plain_question_gets_its_answer_and_no_note(text, meant):
    assert (mean(text), lab.ask(text).notes) == (float(meant), ())


@pytest.mark.parametrize(
    ("text", "read", "other"),
    [
        ("2d6 = 6 or 2d6 = 8", 1 - F(31, 36) ** 2, F(10, 36)),
        ("d6 + d6 = 7 or d6 + d6 = 11", 1 - F(30 * 34, 36**2), F(8, 36)),
        (CRIT, 6.075, 5.85),
        ("2d6 = 12 given any(2d6 = 6)", F(1, 11), F(1, 36)),
        ("P(d6 = 6 | d6 > 3)", F(1, 3), F(1, 6)),
        ("/roll 1d20cs>19 + 5[STR]", 15.5, 5.05),
        ("5d10cs>=8", 1.5, 27.5),
        ("5d10>7", 1 - F(21, 10**5), 2),
        ("3#d20", 10.5, 31.5),
        ("d66", 33.5, 38.5),
        ("highest(3,4d6)", F(15869, 1296), 14),
        ("count(5d10!>=8)", F(15, 9), F(15, 7)),
        ("d6r1", 4, F(47, 12)),
        ("d6 / 2", 1.75, 1.5),
    ],
)
def test_two_readings_are_shown_as_two(text, read, other):
    assert mean(text) == float(read)
    (question,) = [each for each in offered(text) if mean(each) == float(other)]
    assert any(question in note for note in lab.ask(text).notes)


@pytest.mark.parametrize(
    ("text", "answer", "named"),
    [
        ("4d6 [ Fire ]", 14, "[ Fire ]"),
        ("d6 /* bless */ + 2 # sword", 5.5, "“/* bless */” and “# sword”"),
        ("4d6sd", 14, "sd"),
        ("d100<=50%+10", 0.6, "50%"),
        ("d6 = 6 given d8 = 1", F(1, 6), "changes nothing"),
        ("n = 4; 2d6", 7, "no use of n"),
    ],
)
def test_what_does_nothing_is_named(text, answer, named):
    assert mean(text) == float(answer) and named in lab.ask(text).notes[0]


@pytest.mark.parametrize(
    ("text", "advice", "offer"),
    [
        ("yahtzee", "does not know", "set(5d6) = 5"),
        ("3d{h,t} in {h}", "Count them", "count(3d{h,t} in {h})"),
        ("4d6 drp lowest", "drop", "4d6 drop lowest"),
        ("4d6kh3!", "before you keep", "4d6!kh3"),
        ("d20 without advantage", "without", "d20"),
        ("d6 x 10", "either", "d6 * 10"),
        ("max(2d6", "still open", "max(2d6)"),
        ("2d6 with advantage", "Games differ", "max(2d6, 2d6)"),
        ("second(d6)", "no second highest", None),
        ("deal(5, {a, b})", "none put back", None),
    ],
)
def test_what_cannot_be_read_offers_what_can(text, advice, offer):
    with pytest.raises(ValueError, match=advice):
        lab.ask(text)
    assert next(iter(offered(text)), None) == offer


def test_a_letter_with_a_value_is_no_word():
    assert lab.ask("a d20", a=2).mean == 21 and lab.ask("4d6-L", l=2).mean == 12
    assert lab.ask("5d10!k2").chances == lab.ask("5d10!kh2").chances


def test_the_words_tell_one_roll_from_two():
    assert "another two 6-sided dice" in lab.ask("2d6 = 6 or 2d6 = 8").words
    assert "the same two 6-sided dice" in lab.ask("2d6 < 4 or > 10").words


def test_nothing_typed_is_thrown_away_unseen():
    """Put something into a question. It is refused, or named, or changes what is said back."""
    questions = ["4d6kh3 + 2", "x = 2d6; x > 7 or x = 2", "[[d8+1]] * 2", "count(3d6 >= 5)"]
    extras = ["[+3]", "[d4]", "[ice]", "[[5]]", "#7", "// no", "/*9*/", "fire", "7", "q", "é", "@"]
    extras += ["%", "!", "s", "cs", "cf2", "+5", "²", "$", "\\", '"', "~", "not", "3#"]
    random, answered = Random(2), 0
    for _ in range(1500):
        text, extra = random.choice(questions), random.choice(extras)
        at, gap = random.randint(0, len(text)), random.choice(["", " "])
        longer = text[:at] + gap + extra + gap + text[at:]
        assert "".join(longer[each.start : each.end] for each in tokens(longer)) == longer
        try:
            answer = lab.ask(longer)
        except ValueError:
            continue
        answered += 1
        assert answer.notes or answer.words != lab.ask(text).words, longer
    assert answered > 200
