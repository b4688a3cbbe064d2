from fractions import Fraction

import pytest

from book import every_chapter, parts
from dicebook._kit.activities.votes import Vote
from dicebook._runtime.catalogue import find
from dicebook.parts import Flaw, Guess, Reveal, Slider, Stat

ANSWERS = [Stat("Hasty", "", tone="wrong"), Stat("True", "", tone="exact")]


def options(slider, wrong, truth):
    guess = Guess("x", "How many?", slider)
    vote = Vote("x-vote", guess, Reveal("y", guess, ANSWERS, [wrong, truth]), "result")
    return {option.words: [name for name, _ in option.tags] for option in vote.options()}


def test_a_slider_is_cut_into_five_round_bands():
    assert options(Slider("p", "", 0, 0, 100, unit="%"), 40, 79.4) == {
        "Under 20%": [],
        "20% to 39%": [],
        "40% to 59%": ["Hasty"],
        "60% to 79%": ["True"],
        "80% or more": [],
    }


def test_bands_narrow_until_they_tell_right_from_wrong():
    found = options(Slider("p", "", 0, 0, 100, unit="%"), Fraction(100, 6), Fraction(100, 11))
    assert (len(found), found["Under 10%"], found["10% to 19%"]) == (10, ["True"], ["Hasty"])
    found = options(Slider("n", "", 0, -2, 3), 2, 3)
    assert found == {"−2": [], "−1": [], "0": [], "1": [], "2": ["Hasty"], "3": ["True"]}


@every_chapter
def test_every_guess_and_flaw_has_votes_and_only_the_last_tells(slug):
    for asked in parts(slug, Guess) + parts(slug, Flaw):
        first, second, result = (
            find(f"{asked.id}-vote{ending}").part.spec() for ending in ("", "-again", "-result")
        )
        for spec in first, second:
            assert not (spec["answers"] or spec["why"] or any(o["tags"] for o in spec["options"]))
        assert first["record"] == second["record"] == result["record"]
        assert 2 <= len(result["options"]) <= 13
        assert any(option["tags"] for option in result["options"])
        assert result["why"] if isinstance(asked, Flaw) else result["answers"]


def test_only_guesses_and_flaws_have_votes():
    with pytest.raises(ValueError, match="there is no"):
        find("outfoxed-game-vote")


def test_answers_too_close_to_part_share_a_band_that_is_like_any_other():
    found = options(Slider("p", "", 0, 0, 100, unit="%"), 95.3, 97.5)
    assert list(found)[1:-1] == [f"{n}% to {n + 9}%" for n in range(10, 90, 10)]
    assert found["90% or more"] == ["Hasty", "True"]
    assert options(Slider("n", "", 4, 4, 24, step=0.1), 18.28, 18.84)["18 to 19.9"]
