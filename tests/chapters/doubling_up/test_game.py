"""Both games on scripted dice, the staircases, and the made questions worked another way."""

from dicebook._chapters.doubling_up.game import FARE_GAME, GAME
from dicebook._chapters.doubling_up.pictures import STAIRCASES

from scripted import play

WIN, LOSE = [4, 4], [3, 4]


def test_a_win_repays_the_losses_and_the_stake_starts_again():
    visit, tally = play(GAME, ["bet"] * 4 + ["home"], *LOSE * 2, *WIN * 2)
    assert visit.evening.fortunes == (63, 62, 60, 64, 65)
    assert tally == {"": (1, 2)}


def test_six_losses_take_the_purse_and_are_counted_once():
    visit, tally = play(GAME, ["ten", "bet", "home", "again"], *LOSE * 6)
    assert (visit, tally) == (GAME.start, {"": (1, -63)})


def test_a_player_who_cannot_double_stakes_what_is_left():
    visit, tally = play(GAME, ["ten", "ten"], *WIN * 10, *LOSE * 6, *WIN, *LOSE)
    assert visit.evening.fortunes[-4:] == (42, 10, 20, 0)
    assert tally == {"": (1, -63)}


def test_each_plan_plays_to_the_end():
    rolls = [*LOSE * 7, *LOSE * 3, *WIN]
    _, tally = play(FARE_GAME, ["timid", "doubling", "bold"], *rolls)
    assert tally == {"One at a time": (1, 0), "Doubling up": (1, 0), "Going for broke": (1, 1)}


def test_the_player_who_is_followed_climbs_and_then_falls():
    close_up, whole = (stage.view[0].marks[0].points for stage in STAIRCASES.stages[:2])
    assert close_up[-1] == (15, 63 + 15)
    assert whole[-1][1] == 0


def test_a_win_that_leaves_you_short_says_that_the_run_goes_on():
    visit, _ = play(GAME, ["ten", *["bet"] * 7], *WIN * 10, *LOSE * 6, *WIN)
    assert "the run goes on until you have 74" in GAME.view(visit)[0].summary
