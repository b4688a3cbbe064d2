"""The trial on scripted dice."""

from dicebook._chapters.trick_die.game import GAME

from scripted import play


def test_a_fair_die_is_wrongly_accused_after_other_draws_are_put_back():
    _, tally = play(GAME, ["draw", "accuse"], 7, 6, 5, 99, 6, 6)
    assert tally == {"": (1, -5)}


def test_the_trick_die_needs_no_luck_and_each_roll_costs_a_coin():
    trial, tally = play(GAME, ["draw", "roll", "roll", "accuse"], 100)
    assert trial.draw.rolls == (6, 6, 6, 6) and tally == {"": (1, 3)}


def test_the_words_agree_with_the_tally_after_paying_for_rolls():
    trial, tally = play(GAME, ["draw", "roll", "roll", "acquit"], 100)
    assert tally == {"": (1, -7)}
    assert "You lose 7 coins" in GAME.view(trial)[0].summary


def test_accusing_twenty_wins_on_each_trick_die_and_loses_on_the_rest():
    trial, tally = play(GAME, ["run"], *[100] * 6, *[1, 6, 6] * 14)
    assert tally == {"": (20, -40)} and GAME.won(trial) is False
    assert "Trick dice: 6." in GAME.view(trial)[0].summary
