"""What people type, and what the lab makes of it."""

import json
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from dicebook import lab
from dicebook._kit.lab.part import LAB
from dicebook._work import finish
from dicebook.puzzles import (
    at_least_one_six,
    chuck_a_luck,
    de_mere,
    efron_dice,
    galileo,
    outfoxed,
    pepys,
)


def chance(text, **letters):
    return lab.ask(text, **letters).chances[True]


def test_it_agrees_with_the_books_solvers():
    assert chance("3d6 = 9") == galileo.total_chance(9)
    assert chance("any(nd36 = 36)", n=24) == de_mere.win_chance(24, dice=2)
    assert chance("count(12d6 = 6) >= 2") == pepys.win_chance(2, 12)
    assert chance(" and ".join(["any(3d{paw,eye} = paw)"] * 3)) == outfoxed.success_chance()
    assert chance("r = 2d6; all(r = 6) given any(r = 6)") == at_least_one_six.all_sixes_chance()
    gain = lab.ask("h = count(3d6 = 6); if h > 0 then h else -1")
    assert gain.chances == chuck_a_luck.gain_chances()
    assert gain.spread == pytest.approx(chuck_a_luck.standard_deviation())
    dice = [lab.ask(f"d{{{','.join(map(str, die))}}}") for die in efron_dice.EFRON]
    table = efron_dice.win_table()
    for mine, yours in permutations(range(4), 2):
        assert dice[mine].beats(dice[yours]) == table[mine][yours]


def test_it_agrees_with_known_answers():
    risk = lab.ask("a = 3d6; b = 2d6; (max(a) > max(b)) + (second(a) > second(b))")
    assert {lost: 7776 * p for lost, p in risk.chances.items()} == {2: 2890, 1: 2611, 0: 2275}
    assert chance("set(5d6, 3, 2)") == Fraction(6 * 5 * 10, 6**5)
    assert chance("3d6 / 3 >= 4") == Fraction(81, 216)
    assert chance("d6 > 6") == 0 and chance("d6! > 6") == Fraction(1, 6)
    assert [lab.ask(text).median for text in ("d6", "2d6", "d{1,1,9}")] == [Fraction(7, 2), 7, 1]
    assert lab.ask("2d{H,T}").chances["1 H, 1 T"] == Fraction(1, 2)
    assert lab.ask("round(d2 / 2) + ceil(d2 / 2) + abs(-d1) - min(d2, 1)").chances == {2: 1}
    assert lab.ask("200d20").mean == 2100 and lab.ask("3d{0,1,1000000}").mean == 1000001


@pytest.mark.parametrize(
    ("plain", "spellings"),
    [
        ("4d6kh3", "4D6K3 | 4 d 6 kh 3 | 4d6dl | 4d6d1 | 4d6, drop the lowest | 4d6 keep 3"),
        ("4d6kh3", "4d6 keep the 3 highest | {4d6}kh3 | /r 4d6dl1 # strength | [[４ｄ６kh3]]"),
        ("4d6kh3", "n=4; k=3; nd6khk | s = 6\n4dsk3 | (2+2)d6kh(6/2) | score = 4d6kh3"),
        ("2*d6-1", "2 × d6 − 1 | \ufeff2·1d6[fire]\u00a0–\u200b1\r\n | -1 + d6 ÷ 0.5"),
        ("2d6>=10", "2d6 ≥ 10 | 2d6 => 10 | not 2d6 < 10 | 2d6 in {10..12} | dc = 10; 2d6 >= dc"),
        ("2d6 != 7", "2d6!=7 | 2d6 ≠ 7 | 2d6<>7 | x = 2d6; x < 7 || x > 7"),
        ("d{3..6}", "d6r<=2 | d6r1r2 | d6rr<3 | d6 reroll 1s reroll 2s | d4+2"),
        ("2d6ro1", "2d6 reroll 1 once | 2d6 reroll once 1 | 2d6RO"),
        ("2d6!", "2d6x | 2d6!6 | 2d6 exploding | 2d6 explode on 6 | 2d6!! | 2d6!>=6"),
        ("d100", "d% | 1D % | 10 * (d10 - 1) + d10"),
        ("2d{-1,0,+1}", "2dF | 2df | 2d3 - 4"),
        ("max(d20, d20)", "2d20kh | highest(2d20) | {d20, d20}k1 | 2d20 drop lowest"),
    ],
)
def test_spellings_mean_the_same(plain, spellings):
    for text in spellings.split(" | "):
        assert lab.ask(text).chances == lab.ask(plain).chances, text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2d20kl1", "The lowest of two 20-sided dice."),
        ("d6!>4", "The total of one 6-sided die (adding an extra die for every 5 or 6)."),
        ("5d10>7", "The chance that the total of five 10-sided dice is more than 7."),
        ("x = d4; 2 * (x + 1)", "Here x is one 4-sided die. The result of 2 times (x plus 1)."),
    ],
)
def test_the_question_is_said_back(text, words):
    assert lab.ask(text).words == words


@pytest.mark.parametrize(
    ("text", "place", "advice"),
    [
        ("4d6 drp lowest", "drp", "Did you mean “drop”?"),
        ("roll = d6; rol + 1", "rol", "Did you mean “roll”?"),
        ("3d6 +", "", "Dice or a number"),
        ("2 + d0", "d0", "from 1 to 10,000 sides"),
        ("999999999d5", "999999999d5", "1,000 dice"),
        ("d1!", "d1!", "for ever"),
        ("d6r<=5!", "d6r<=5!", "for ever"),
        ("d6r<7", "d6r<7", "for ever"),
        ("d6 x 10", "x", "x could mean either"),
        ("d6 > 1,000", ",", "no commas"),
        ("2d6 > 7 or 11", "11", "true or false"),
        ("2d6 d8", "d8", "put +"),
        ("(d4)d6", "(d4)", "cannot depend on a roll"),
        ("d{hit,miss} + 1", "d{hit,miss}", "not numbers"),
        ("d6²", "d6²", "does not know"),
        ("(" * 99 + "d6" + ")" * 99, "(", "20 levels"),
        ("__import__('os')", "__import__", "does not know"),
    ],
)
def test_a_mistake_is_pointed_at(text, place, advice):
    reply = finish(LAB.reply({"question": text}))
    assert reply["at"][1] == place and "".join(reply["at"]) == text and advice in reply["fault"]
    with pytest.raises(ValueError, match=r"\^"):
        lab.ask(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("6 / (d6 - 1)", "divide by zero"),
        ("x = d6; x given x > 6", "cannot happen"),
        ("300d100kh150", "1,000,000 steps"),
        ("1000d1000", "1,000,000 steps"),
        ("d10000 * d10000", "1,000,000 steps"),
        ("r = 30d20; r + set(r) + run(r)", "1,000,000 steps"),
        ("d100!>1", "200 explosions"),
        ("3d1000kh2", "300 faces"),
        ("a = d9 * 999999999; a * a", "15 digits"),
        ("1+" * 200 + "1", "100 operations"),
        ("d6" + " " * 500, "500 characters"),
        ("nd6", "what n stands for"),
        ("d6 vs d8", "one question"),
    ],
)
def test_what_cannot_be_answered_is_refused(text, why):
    with pytest.raises(ValueError, match=why):
        lab.ask(text)


def test_random_text_is_answered_or_refused():
    pieces = "d d6 2d4 3 0 1 n x x= a=2d3; a ; vs + - * / ( ) { } , ! !! r ro kh dl cs = > <= and"
    pieces += " or not given if then else max( set( run( count( any( in d{a,b} d{hit,miss} hit"
    pieces += " .. . % F drop lowest \n é ² ٣ İ \0 [ ] # 1.5 d6 2d4 d6! 0d6 mod"
    pieces += " deal( {a:2,b} {1..3:2} best of with advantage at least is P( | min3 ^ // -L roll on"
    pieces += " between two dice reroll 1s wins( u f cf [[ ]] ?"
    random, answered = Random(1), 0
    for _ in range(4000):
        words = random.choices(pieces.split(" "), k=random.randint(0, 6))
        text = random.choice(["", "3d4", "d6 "]) + random.choice(["", " "]).join(words)
        reply = finish(LAB.reply({"question": text, "rolls": 2}))
        assert bool(reply["fault"]) != bool(reply["view"]), text
        assert "at" in reply or not reply["fault"] or reply["fault"].endswith("."), text
        json.dumps(reply, allow_nan=False)
        answered += bool(reply["view"])
    assert answered > 300
