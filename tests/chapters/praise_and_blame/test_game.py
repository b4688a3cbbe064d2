"""The airfield on scripted dice, and the fair trial."""

from dicebook._chapters.praise_and_blame.explorables import trial
from dicebook._chapters.praise_and_blame.game import GAME

from scripted import play


def test_ordinary_flights_pass_by_and_only_luck_is_rolled_again():
    office, tally = play(GAME, ["next", "praised"], 4, 5, 2, 3, 6, 5, 2)
    assert tally == {"Good flight, praised": (1, -3)}
    assert GAME.pooled(office) == [(-3, "praised")]


def test_an_undeserved_word_is_tallied_apart_and_not_pooled():
    office, tally = play(GAME, ["next", "scolded", "next", "praised"], 1, 3, 4, 2, 1, 6)
    assert tally == {"Bad flight, scolded": (1, 1), "Bad flight, praised": (1, 5)}
    assert GAME.pooled(office) == []


def test_the_logbook_is_fair_only_without_luck():
    assert [stat.value for stat in trial(1, 1, 1)[0].items] == ["−0.83", "+1.00"]
    assert [stat.value for stat in trial(2, 3, 0)[0].items] == ["+2.00", "+2.00"]
