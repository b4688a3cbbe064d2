"""The party and the table of four, on scripted dice."""

from dicebook._chapters.birthdays.game import GAME
from dicebook._chapters.birthdays.hall import seat
from dicebook._chapters.birthdays.table import FOUR

from dicebook._kit.activities.game import actions
from scripted import play


def test_a_party_ends_at_its_first_match_with_anyone():
    state, tally = play(GAME, ["guest"] * 3, 365, 60, 1)
    assert tally == {}
    assert actions(GAME.view(state)) == ["guest", "fill"]
    state, tally = play(GAME, ["guest", "guest", "fill"], 365, 60, 1, 59, 60)
    assert tally == {"": (1, 5)}
    assert GAME.view(state)[0].summary == "Guests 2 and 5 were both born on 1 March!"


def test_a_new_party_forgets_the_last():
    state, tally = play(GAME, ["fill", "guest", "guest"], 9, 9, 9, 365)
    assert (state.days, tally) == ((9, 365), {"": (1, 2)})
    assert "born on 31 December. No match, and 363 days" in GAME.view(state)[0].summary


def test_every_party_of_a_run_counts():
    state, tally = play(GAME, ["run"], *[1, 2, 3, 1] * 10, *[5, 5] * 10)
    assert tally == {"": (20, 60)}
    assert GAME.view(state)[0].summary.endswith("2 to 4. At least half needed 2 or fewer.")


def test_the_longest_party_fits_the_hall():
    state, tally = play(GAME, ["fill"], *range(1, 366), 200)
    assert tally == {"": (1, 366)}
    assert GAME.view(state)[0].summary.startswith("Guests 200 and 366")
    assert all(0 < seat(guest)[0] < 400 for guest in range(366))


def test_the_table_tells_your_matches_from_any():
    state, tally = play(FOUR, ["roll"] * 3, 1, 2, 3, 4, 5, 2, 3, 5, 1, 6, 6, 2)
    assert tally == {"A match with you": (3, 1), "Any match": (3, 2)}
    assert FOUR.view(state)[0].summary == "1, 6, 6 and 2. A match, without you!"
