"""Be the instructor: have a word with each pilot who stands out, and watch the next flight."""

from dataclasses import dataclass

from dicebook import parts as kit
from dicebook.formats import plural

from .rules import BAD, GOOD, Pilot, picked

_SAID = {"praised": "“Beautifully flown!”", "scolded": "“Call that flying?”"}


@dataclass(frozen=True)
class Office:
    pilot: Pilot | None = None
    word: str = ""


def step(office: Office, action: str, roller: kit.Roller) -> Office:
    if office.pilot and action in _SAID:
        return Office(office.pilot.fly(roller), action)
    return Office(picked(roller, [*BAD, *GOOD]))


def outcome(office: Office) -> kit.Outcome | None:
    if not (office.pilot and office.word):
        return None
    flight = "good" if office.pilot.scores[0] in GOOD else "bad"
    return kit.Outcome(office.pilot.change, f"{flight.capitalize()} flight, {office.word}")


def pooled(office: Office) -> list[kit.Outcome]:
    """The class praises only good flights, and scolds only bad ones."""
    if office.pilot and office.word == _deserved(office.pilot):
        return [kit.Outcome(office.pilot.change, office.word)]
    return []


def view(office: Office) -> kit.View:
    pilot = office.pilot
    if not pilot:
        waiting = kit.Dice([kit.Die(5), kit.Die(2)], "An ordinary flight")
        news = kit.Text("Only the best and the worst flights are sent to your office.")
        return [waiting, news, kit.Buttons([kit.Button("Call in a pilot", "next", primary=True)])]
    flights = [_flight(pilot, flight) for flight in range(len(pilot.lucks))]
    if not office.word:
        due = _deserved(pilot)
        news = kit.Text(
            f"{'A superb' if due == 'praised' else 'A dreadful'} flight. What do you say?"
        )
        words = {"Praise": "praised", "Scold": "scolded"}
        moves = [kit.Button(label, word, primary=word == due) for label, word in words.items()]
        return [*flights, news, kit.Buttons(moves)]
    points = plural(abs(pilot.change), "point")
    result = f"{points} {'better' if pilot.change > 0 else 'worse'}" if pilot.change else "the same"
    news = kit.Text(f"{_SAID[office.word]} The next flight is {result}.", "you")
    return [*flights, news, kit.Buttons([kit.Button("Next pilot", "next", primary=True)])]


def _deserved(pilot: Pilot) -> str:
    return "praised" if pilot.scores[0] in GOOD else "scolded"


def _flight(pilot: Pilot, flight: int) -> kit.Dice:
    faces = sorted((pilot.talent, pilot.lucks[flight]), reverse=True)  # Order would give it away.
    dice = [kit.Die(face, rolled=flight == len(pilot.lucks) - 1) for face in faces]
    return kit.Dice(dice, f"{('First', 'Second')[flight]} flight: {pilot.scores[flight]}")


GAME = kit.Game(
    "praise-and-blame-game",
    "The instructor’s office",
    Office(),
    step,
    view,
    outcome,
    unit="points gained",
    pooled=pooled,
)
