"""The card, the class experiment and the worksheets."""

from fractions import Fraction

from dicebook import parts as kit
from dicebook.formats import decimal, out_of
from dicebook.parts import props
from dicebook.puzzles.either_or import all_chance, multiplied_all_chance

from .diagrams import club_venn

ROLLS = 24
_HAND = ("red 6", "total 10 or more")
BOTH, MULTIPLIED = all_chance(_HAND), multiplied_all_chance(_HAND)
NEEDED = kit.games_needed(BOTH, MULTIPLIED)
# For versions A, B and C: the pupils, those in art, in the band and in both.
_CLASSES = ((30, 12, 10, 4), (40, 16, 15, 9), (36, 12, 15, 5))


def card() -> kit.Diagram:
    shapes: list[kit.Shape] = [
        kit.Patch(props.oval(88, 65, 62, 50), edge="brass", width=4),
        kit.Patch(props.oval(152, 65, 62, 50), edge="violet", width=4),
        kit.DieAt(59, 65, kit.Die(4, material="red"), 32),
        kit.DieAt(181, 65, kit.Die(3, material="blue"), 32),
        kit.Label(120, 65, "or", size=22, bold=True),
    ]
    return kit.Diagram("Two hoops that overlap, with a die in each.", 240, 130, shapes)


def questions(version: int) -> list[kit.Question]:
    pupils, art, band, both = _CLASSES[version]
    either, product = art + band - both, Fraction(art * band, pupils**2)
    independent = product == Fraction(both, pupils)
    a, b = Fraction(3 + version, 10), Fraction(2, 10)
    return [
        kit.Question(
            f"Of {pupils} pupils, {art} do art and {band} are in the band. Of these, {both} do "
            "both. Complete the Venn diagram.",
            f"{art - both} in A only, {both} in both, {band - both} in B only and "
            f"{pupils - either} outside.",
            0,
            club_venn(pupils, art, band, both),
        ),
        kit.Question(
            "A pupil is picked at random. Find the probabilities P(A ∩ B), P(A ∪ B) and P(A′).",
            f"{both}/{pupils}, {either}/{pupils} and {pupils - art}/{pupils}.",
            2,
        ),
        kit.Question(
            "Show the same pupils in a two-way table. Are A and B independent? Give a reason.",
            f"The rows are {both}, {art - both} and {band - both}, {pupils - either}. "
            f"{'Yes' if independent else 'No'}: P(A) × P(B) = {product}, and "
            f"P(A ∩ B) = {Fraction(both, pupils)}.",
            5,
        ),
        kit.Question(
            f"Stretch. P(C) = {decimal(a, 1)} and P(D) = {decimal(b, 1)}. Find P(C ∪ D) if C and D "
            "are (a) mutually exclusive, (b) independent.",
            f"(a) {decimal(a + b, 1)}. (b) Take off the overlap, {decimal(a * b)}, to get "
            f"{decimal(a + b - a * b)}.",
            3,
        ),
    ]


LESSON = kit.Lesson(
    title="Either, or",
    level="First steps",
    card=card,
    experiment=kit.Experiment(
        columns=["Total", "Red six (tally)", "No red six (tally)", "Rolls"],
        rows=["10 or more", "9 or less"],
        expect=f"Both happen on {out_of(BOTH, 36)} of the rolls, where multiplying gives "
        f"{MULTIPLIED}. Some pairs will see none, but about {NEEDED} rolls tell the two apart.",
        games={"": ROLLS},
        needed=NEEDED,
    ),
    questions=questions,
)

POOL = kit.Pool(
    "either-or-pool",
    "How often is there a red six and a total of 10 or more?",
    {"": BOTH},
    [("Multiplying", MULTIPLIED)],
)
