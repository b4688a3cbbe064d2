"""Let guests in, one at a time, until two share a birthday."""

from dataclasses import dataclass, replace

from dicebook import parts as kit
from dicebook.formats import plural
from dicebook.parts import props

from . import hall, rules

RUN = 20


@dataclass(frozen=True)
class Party:
    """The guests' birthdays, and how many came `before` the last press. Or a `run` of parties.

    Its `number` is 0 and 1 by turns, so that new guests are not mistaken for the last party's.
    """

    days: rules.Days = ()
    before: int = 0
    run: tuple[int, ...] = ()
    number: int = 0


def step(party: Party, action: str, roller: kit.Roller) -> Party:
    if action == "run":
        return Party(run=tuple(sorted(len(rules.party(roller)) for _ in range(RUN))))
    if rules.matched(party.days):
        party = Party(number=1 - party.number)
    if action == "fill":
        days = rules.party(roller, party.days)
    else:
        days = party.days + rules.birthdays(roller, 1)
    return Party(days, len(party.days), number=party.number)


def outcome(party: Party) -> list[kit.Outcome] | None:
    sizes = (len(party.days),) if rules.matched(party.days) else party.run
    return [kit.Outcome(size) for size in sizes] or None


def view(party: Party) -> kit.View:
    cakes = [hall.small_cake(place, guests) for place, guests in enumerate(party.run)]
    shapes: list[kit.Shape] = [hall.HALL, *cakes, *_guests(party), hall.CAKE]
    if party.days:
        shapes += _news_of_the_last(party)
    over = rules.matched(party.days)
    moves = [
        kit.Button("New party" if over else "Next guest", "guest", primary=True),
        kit.Button("Until a match", "fill"),
        kit.Button(f"{RUN} parties", "run" if over or not party.days else ""),
    ]
    return [kit.Place(_news(party), props.WIDTH, hall.HEIGHT, shapes), kit.Buttons(moves)]


def _wait(party: Party, guest: int) -> float:
    return round(hall.ARRIVAL * max(0, guest - party.before), 2)


def _guests(party: Party) -> list[kit.Shape]:
    """The newest stands by the cake, and so does anyone who shares their birthday."""
    if not party.days:
        return []
    newest, twin = len(party.days) - 1, party.days.index(party.days[-1])
    standing = {twin: 358, newest: 42}
    mood: props.Mood = "glad" if twin < newest else "calm"
    seated, stood = [], []
    for guest in range(len(party.days)):
        key, wait = f"guest {party.number}.{guest}", _wait(party, guest)
        if guest in standing:
            x, wait = standing[guest], _wait(party, newest)
            stood.append(props.person(x, hall.HEIGHT, mood, guest, scale=1.2, wait=wait, key=key))
        else:
            seated.append(
                props.person(*hall.seat(guest), "calm", guest, scale=0.6, wait=wait, key=key)
            )
    return [*sorted(seated, key=lambda guest: guest.y), *stood]


def _news_of_the_last(party: Party) -> list[kit.Shape]:
    *earlier, day = party.days
    people, shared, wait = len(party.days), day in earlier, _wait(party, len(earlier))
    key = f"{party.number}.{people}"
    shapes: list[kit.Shape] = [
        *hall.candles(earlier, party.before, party.number),
        hall.newest_candle(day, wait, f"candle {key}", shared=shared),
        kit.Group([props.words(0, 0, str(people), "soot", 22)], 200, 196, wait=wait, key=key),
        replace(props.bubble(56, 162, hall.dated(day), key=f"date {key}"), wait=wait),
    ]
    if shared:
        shapes += [
            replace(props.bubble(362, 162, "Snap!", towards=1), wait=wait + 0.3),
            props.banner(200, 26, f"A match among {people}", won=True, wait=wait + 0.3),
        ]
    return shapes


def _news(party: Party) -> str:
    if party.run:
        return (
            f"Each cake shows how many people a match took: from {party.run[0]} to "
            f"{party.run[-1]}. At least half needed {party.run[RUN // 2 - 1]} or fewer."
        )
    if not party.days:
        return f"The cake has {rules.DAYS} days round its rim. Each guest puts a candle on theirs."
    *earlier, day = party.days
    if day in earlier:
        pair = f"Guests {earlier.index(day) + 1} and {len(party.days)}"
        return f"{pair} were both born on {hall.dated(day)}!"
    free = plural(rules.DAYS - len(party.days), "day")
    return f"Guest {len(party.days)} was born on {hall.dated(day)}. No match, and {free} to spare."


GAME = kit.Game(
    "birthdays-game",
    "Throw a party",
    Party(),
    step,
    view,
    outcome,
    "people",
    won=lambda party: None if party.run else True,
)
