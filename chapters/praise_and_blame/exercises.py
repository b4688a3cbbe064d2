"""The exercises. Every answer, and every trap, is computed."""

from dicebook.puzzles.praise_and_blame import first_mean, flight_chances, second_mean

from .rules import BAD, GOOD

ALL_LASTS = "That expects the luck to come back, as well as the talent."
NONE_LASTS = "That is the average of all pilots. This one keeps their talent."


RISE = second_mean(BAD) - first_mean(BAD)


STARS = {pair: chance for pair, chance in flight_chances().items() if pair[0] in GOOD}
TWICE = sum(chance for (_, second), chance in STARS.items() if second in GOOD)
