"""Tables as teachers really have them, and the right reading of each."""

from book import ROOT

FOLDER = ROOT / "tests" / "data" / "tables"
RED = [("Red", 20, 13)]

# Each game's (group, score), or each row's (group, games, wins).
READINGS = {
    "a-column-per-game": [("Red", n) for n in (12, 14, 9)] + [("Blue", n) for n in (13, 15, 11)],
    "a-column-per-group": [
        *[("Red", 12), ("Blue", 14), ("Green", 9)],
        *[("Red", 11), ("Blue", 13), ("Green", 17)],
    ],
    "cyrillic": [("Красные", 20, 13), ("Синие", 20, 11)],
    "frequencies": [("Red", 18)] * 9 + [("Red", 24)],
    "games-and-their-sum": [("Red", n) for n in (18, 17, 20)] + [("Blue", n) for n in (21, 20, 15)],
    "losses-disagree": RED,  # Once the teacher has said that it counts.
    "merged-class-cells": [*RED, ("Blue", 20, 11), ("Green", 20, 8), ("Gold", 20, 9)],
    "quiz-score-beside-games": [("Red", 18), ("Red", 17), ("Blue", 21), ("Blue", 16)],
    "two-rounds-across": [*RED, ("Red", 10, 6)],
    "german": [("Rot", 20, 13)],
    "name-and-group": [*RED, ("Red", 20, 11)],
    "questions-as-headings": RED,
    "quiz-with-score-columns": RED,
    "quiz-with-total-points": [("Red", 3), ("Blue", 1)],
    "sent-twice": [*RED, ("Blue", 20, 9)],
    "statistics-underneath": [("Red", 1), ("Red", 2), ("Blue", 1), ("Blue", 4)],
    "sum-row": [*RED, ("Blue", 20, 11)],
    "two-classes": [("A", 15, 10), ("A", 15, 7)],
    "wins-and-losses": RED,
}


def table(name):
    return (FOLDER / f"{name}.csv").read_bytes()


def reading(rows):
    return [(r.group, r.score) if r.wins is None else (r.group, r.games, r.wins) for r in rows]
