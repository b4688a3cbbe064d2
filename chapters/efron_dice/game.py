"""Pick a die. The book picks second."""

from dataclasses import dataclass

from dicebook.parts import Button, Buttons, Game, Outcome, Place, Roller, View, props

from . import rules, workshop
from .odds import BEST_REPLY

RUN = workshop.BEADS


@dataclass(frozen=True)
class Match:
    """`duels` are those of the last press, and `results` are the latest of all."""

    duels: tuple[rules.Duel, ...] = ()
    results: tuple[bool, ...] = ()


def step(match: Match, action: str, roller: Roller) -> Match:
    pick = action if action in rules.NAMES else match.duels[-1].mine
    games = range(RUN if action == "run" else 1)
    duels = tuple(rules.play_duel(pick, BEST_REPLY[pick], roller) for _ in games)
    return Match(duels, (*match.results, *map(rules.won, duels))[-RUN:])


def outcome(match: Match) -> list[Outcome] | None:
    return [Outcome(rules.won(duel), duel.mine) for duel in match.duels] or None


def won(match: Match) -> bool | None:
    lead = sum(1 if rules.won(duel) else -1 for duel in match.duels)
    return lead > 0 if lead else None


def view(match: Match) -> View:
    shapes = [workshop.ROOM, workshop.beads(match.results), *workshop.players(won(match))]
    if not match.duels:
        shapes += [*workshop.shelf(), workshop.INVITATION]
        news = "Pick any die. The book will take one of the others."
        moves = [Button("Roll again"), Button(f"Play {RUN} games")]
        return [Place(news, props.WIDTH, workshop.HEIGHT, shapes), Buttons(moves)]
    duel, wins = match.duels[-1], sum(map(rules.won, match.duels))
    shapes += workshop.shelf([duel.mine, duel.theirs])
    shapes += workshop.duel_on_table(duel)
    if len(match.duels) > 1:
        verdict = f"You {wins}, book {RUN - wins}"
        news = f"Your {duel.mine} wins {wins} of {RUN} games against the book’s {duel.theirs}."
    else:
        verdict = "You win" if wins else "The book wins"
        rolls = f"{duel.mine} rolls {duel.my_face} and {duel.theirs} rolls {duel.their_face}"
        news = f"{rolls}. {verdict}."
    shapes.append(props.banner(200, 130, verdict, won=bool(won(match))))
    moves = [Button("Roll again", "again", primary=True), Button(f"Play {RUN} games", "run")]
    return [Place(news, props.WIDTH, workshop.HEIGHT, shapes, flick="again"), Buttons(moves)]


def standing(games: int, wins: int) -> str:
    return f"The score: you {wins}, the book {games - wins}."


def pooled(match: Match) -> list[Outcome]:
    """The class counts the wins of the die whose name comes first."""
    results = []
    for duel in match.duels:
        first, second = sorted([duel.mine, duel.theirs])
        results.append(Outcome(rules.won(duel) == (duel.mine == first), f"{first} v {second}"))
    return results


GAME = Game(
    "efron-dice-game",
    "You pick first",
    Match(),
    step,
    view,
    outcome,
    standing=standing,
    pooled=pooled,
    won=won,
)
