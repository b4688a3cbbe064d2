"""A real die's rolls, as people record them."""

from base64 import b64encode
from random import Random

import pytest
from dicebook._chapters.loaded_die.record import read
from dicebook._chapters.loaded_die.verdict import VERDICT

from dicebook._work import finish

ROLLS = Random(1).choices(range(1, 7), k=1500)
TALLY = [ROLLS.count(face) for face in range(1, 7)]
COUNTS = [8, 9, 16, 7, 11, 9]


def lines(form, values):
    return "\n".join(form.format(at, value) for at, value in enumerate(values, 1))


@pytest.mark.parametrize(
    "text",
    [
        lines("{1}", ROLLS),
        "My red die\r\nroll\r\n" + lines("{1}.0", ROLLS),
        ", ".join(map(str, ROLLS)),
        " ".join(map(str, ROLLS)),
        "".join(map(str, ROLLS)),
        "\n".join("\t".join(map(str, ROLLS[at : at + 10])) for at in range(0, 1500, 10)),
        lines("{},{}", ROLLS),
        "Throw;Colour;Result\n" + lines("{};red;{}", ROLLS),
        '"","when","face"\n' + lines('"{}","2024-01-02 10:30","{}"', ROLLS),
        "Face,Frequency\n" + lines("{},{}", TALLY) + "\nTotal,1500",
        lines("{}: {}", TALLY),
        "count,face\n" + lines("{1},{0}", TALLY),
        "Face\t1\t2\t3\t4\t5\t6\nCount\t" + "\t".join(map(str, TALLY)),
        " ".join(map(str, TALLY)),
    ],
    ids=range(14),
)
def test_every_way_of_writing_gives_the_same_counts(text):
    assert read(text, 6, {}).counts == TALLY


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("8 9 16 7 11 9", COUNTS),
        ("1,020 980 990 995 997 999", [1020, 980, 990, 995, 997, 999]),
        ("531, 469", [531, 469]),
        ("1,531\n2,469", None),
        ("H T T H T", [2, 3]),
        (" ".join(["25"] * 20), [25] * 20),
        (lines("{1}", [*range(1, 21)] * 5000), [5000] * 20),
        ("0 1 2 3 4 5 6 7 8 9 " * 3, [3] * 10),
    ],
    ids=range(8),
)
def test_the_sides_come_from_the_record(text, counts):
    if counts is None:  # Only two of the six faces are in this table, so it asks.
        assert read(text, 6, {}).choices[0][0] == "It has 2 sides"
    else:
        assert read(text, 6, {}).counts == counts


@pytest.mark.parametrize("sides", [6, 20])
def test_twenty_rolls_of_a_d20_are_not_taken_for_counts(sides):
    text = " ".join(map(str, range(1, 21)))
    asked = read(text, sides, {})
    assert not asked.counts
    rolls, counts = (read(text, sides, answer).counts for _, answer in asked.choices)
    assert (rolls, counts) == ([1] * 20, list(range(1, 21)))


def test_it_asks_which_column_and_doubts_a_stray_face():
    text = "red,blue\n" + lines("{1},1", ROLLS)
    red, _, both = (answer for _, answer in read(text, 6, {}).choices)
    assert read(text, 6, red).counts == TALLY and sum(read(text, 6, both).counts) == 3000
    assert not read(lines("{1}", [*ROLLS, 11]), 6, {}).counts
    assert not read(lines("{1}", ROLLS), 20, {}).counts


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3\n4\nfive\n2", "Line 3 has “five”"),
        ("1 " * 100_001, "limit is 100,000"),
        ("face,count\n1,30\n2,40\nTotal,71", "add up to 70"),
        ("face;count\n1;1.280\n2;1.070\n3;1.269", "Line 2 has “1.280”"),
        ("face,count\n,30\n2,40\n3,35", "Line 2"),
        ("3 " * 30 + "66", "limit is 20 sides"),
    ],
    ids=range(6),
)
def test_nothing_is_cut_silently(text, why):
    with pytest.raises(ValueError, match=why):
        read(text, 6, {})


def test_a_file_reaches_a_verdict():
    file = b64encode(("Wurf é\r\n" + lines("{1}", ROLLS)).encode("utf-16")).decode()
    text = finish(VERDICT.reply({"file": file}))["text"]
    reply = finish(VERDICT.reply({"text": text, "sides": "6", "answers": {}}))
    assert reply["counts"] == TALLY and "from 1,500 rolls" in str(reply["view"])
    assert "Passed over “Wurf é”" in reply["said"]
