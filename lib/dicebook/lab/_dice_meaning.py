"""What parsed dice mean, whether they can be rolled, and what else a player may have meant."""

from collections.abc import Mapping
from dataclasses import replace

from dicebook.formats import plural
from dicebook.lab._limits import MOST_DICE, MOST_SIDES, MOST_SLIDERS, Budget
from dicebook.lab._operations import passes
from dicebook.lab._question import (
    Cut,
    Dice,
    Face,
    Letter,
    Other,
    Outcome,
    Pool,
    Test,
    Value,
    has_words,
)
from dicebook.lab._syntax import Edit, Mistake, Node, reworded
from dicebook.lab._tallies import window

_FUDGE = {".2": (-1, 0, 1), ".1": (-1, 0, 0, 0, 0, 1)}
_DIGIT_DICE = {"66": "10 * d6 + d6", "666": "100 * d6 + 10 * d6 + d6"}


class DiceMeaning:
    """`settings` give letters their values."""

    def __init__(self, typed: str, settings: Mapping[str, int], budget: Budget) -> None:
        self.typed, self.settings, self.budget = typed, settings, budget
        self.names: dict[str, Value | Pool] = {}
        self.letters: dict[str, Letter] = {}
        self.face_names: dict[str, str] = {}
        self.notes: list[str] = []
        self.others: list[Other] = []

    def fixed(self, node: Node) -> Outcome:
        """The value of something that depends on no roll."""
        raise NotImplementedError

    def said(self, node: Node) -> str:
        return self.typed[node.start : node.end]

    def mistake(self, advice: str, node: Node, *instead: str) -> Mistake:
        offers = [reworded(self.typed, (node.start, node.end, words)) for words in instead]
        return Mistake(advice, self.typed, node.start, node.end, offers)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def other(self, why: str, node: Node, instead: str) -> None:
        self.other_by(why, (node.start, node.end, instead))

    def other_by(self, why: str, *edits: Edit) -> None:
        self.others.append(Other(why, reworded(self.typed, *edits)))

    def letter(self, node: Node, start: int, low: int = 0, stated: Node | None = None) -> int:
        name, place = node.text, (stated.start, stated.end) if stated else None
        known = self.letters.get(name) or Letter(self.settings.get(name, start), start, low, place)
        self.letters[name] = known._replace(low=max(low, known.low))
        if len(self.letters) > MOST_SLIDERS:
            raise self.mistake(f"The limit is {MOST_SLIDERS} letters for numbers.", node)
        return known.value

    def is_letter(self, node: Node) -> bool:
        return node.form == "word" and node.text not in (*self.names, *self.face_names)

    def amount(self, node: Node, usual: int = 1, low: int = 0) -> int:
        """A whole number. A new letter starts at `usual`."""
        value = self.letter(node, usual, low) if self.is_letter(node) else self.fixed(node)
        if not isinstance(value, int) or value < 0:
            raise self.mistake("This must be a whole number, 0 or more.", node)
        return int(value)

    def dice(self, node: Node) -> Dice:
        count, sides = self.amount(node.kids[0], 3, 1), node.kids[1]
        if count > MOST_DICE:
            raise self.mistake(f"The limit is 0 to {MOST_DICE:,} dice in one roll.", node)
        if sides.form == "faces":
            dice = Dice(count, self.faces(sides), dealt=node.form == "deal")
            return self._enough(dice, node)
        if sides.form == "fudge":
            return Dice(count, _FUDGE[sides.text])
        if not 1 <= (top := self.amount(sides, 6, 1)) <= MOST_SIDES:
            percentile = [self.said(node)[:-2] + "100"] if sides.text == "00" else []
            raise self.mistake(f"A die has from 1 to {MOST_SIDES:,} sides.", node, *percentile)
        if count == 1 and sides.text in _DIGIT_DICE:
            why = f"In many games, d{sides.text} is six-sided dice read as digits."
            alone = self.said(node) == self.typed.strip()
            self.other(why, node, ("{}" if alone else "({})").format(_DIGIT_DICE[sides.text]))
        if node.kids[0].text == "a" and self.said(node)[1] == " ":
            self.other("Here “a” stands for a number, but it may be the word.", node.kids[0], "1")
        self.budget.spend(top / 8)
        return Dice(count, tuple(range(1, top + 1)))

    def _enough(self, dice: Dice, node: Node) -> Dice:
        if dice.dealt and dice.count > len(dice.faces):
            advice = f"That takes {dice.count:,} from only {len(dice.faces):,}, with none put back."
            raise self.mistake(advice, node)
        return dice

    def faces(self, node: Node) -> tuple[Face, ...]:
        faces: list[Face] = []
        for entry in node.kids:
            each, copies = entry, 1
            if entry.form == "copies":
                each, copies = entry.kids[0], self.amount(entry.kids[1], 3)
            run: range | list[str]
            if each.form == "face":
                run = [self.face_names.setdefault(each.text.lower(), each.text)]
            else:
                low, high = sorted(int(end.text) for end in each.kids)
                run = range(low, high + 1)
            if len(faces) + len(run) * max(1, copies) > MOST_SIDES:
                raise self.mistake(f"The limit is {MOST_SIDES:,} faces.", node)
            self.budget.spend(len(run) * max(1, copies) / 4)
            faces += [face for face in run for _ in range(copies)]
        if not faces:
            raise self.mistake("There is nothing in this.", node)
        if len(set(map(type, faces))) > 1:
            raise self.mistake("Use numbers for all of these, or words for all of them.", node)
        return tuple(faces)

    def values(self, node: Node) -> tuple[Outcome, ...]:
        """What follows "in"."""
        return self.faces(node) if node.form == "faces" else tuple(map(self.fixed, node.kids))

    def test(self, node: Node, words: bool) -> Test:
        """The short test that follows "r", "!" or "cs"."""
        (value,) = node.kids
        if node.text == "in":
            return self.suited(Test("in", frozenset(self.values(value))), words, node)
        face = self.letter(value, 1) if self.is_letter(value) else self.fixed(value)
        if node.tight and node.text in ("<", ">"):
            why = f"Roll20 reads {node.text}{face} as taking in {face} too."
            self.other(why, node, f"{node.text}={self.said(value)}")
        return self.suited(Test(node.text, frozenset([face])), words, node)

    def suited(self, test: Test, words: bool, node: Node) -> Test:
        if any(isinstance(value, str) != words for value in test.values):
            raise self.mistake("Compare named faces with names, and numbers with numbers.", node)
        if words and test.sign not in ("=", "!=", "in", "not in"):
            raise self.mistake("Named faces have no order. Use = or !=.", node)
        return test

    def changed(self, pool: Pool, node: Node) -> Pool:
        """`pool`, after each change that the roll `node` makes to it."""
        base, *changes = node.kids
        for change in changes:
            if change.form == "cut":
                pool = self._cut(pool, change)
            elif base.form != "dice" or not isinstance(rolled := pool.roll, Dice):
                advice = "Only dice can do this. Put it straight after them, as in 4d6r1."
                raise self.mistake(advice, change)
            elif change.form == "edge":
                pool = self._edge(pool, rolled, node, change)
            elif pool.cuts:
                ordered = sorted(changes, key=lambda each: each.form in ("cut", "edge"))
                said = "".join(" " * (" " in part) + part for part in map(self.said, ordered))
                advice = "Reroll or explode before you keep or drop, as in 4d6r1kh3."
                raise self.mistake(advice, node, self.said(base) + said)
            else:
                pool = Pool(self._rule(rolled, change))
        if isinstance(dice := pool.roll, Dice) and base.form == "dice" and changes:
            showing = set(dice.faces) - (set() if dice.once else dice.rerolled)
            if not showing or showing <= dice.exploding:
                does = "explodes" if showing else "is rerolled"
                raise self.mistake(f"Every face {does}, so this die would roll for ever.", node)
            self._enough(dice, node)
        return pool

    def _rule(self, dice: Dice, change: Node) -> Dice:
        self.budget.spend(len(dice.faces))
        bounded = (dice.least, dice.most) != (None, None)
        ruled = dice.rerolled or dice.exploding or len({*dice.faces}) < len(dice.faces)
        clash = {"unique": ruled or bounded, "bound": dice.exploding}.get(change.form, bounded)
        if clash or dice.dealt:
            raise self.mistake("The lab cannot do this as well as what is before it.", change, "")
        if change.form == "unique":
            return replace(dice, dealt=True)
        words = isinstance(dice.faces[0], str)
        if change.form == "reroll":
            return self._reroll(dice, change, words)
        if words:
            raise self.mistake("Only a die with numbers can do this.", change)
        if change.form == "explode":
            return self._explosion(dice, change)
        bound = self.amount(change.kids[0])
        least, most = (bound, dice.most) if change.text == "min" else (dice.least, bound)
        again = (dice.least if change.text == "min" else dice.most) is not None
        if again or (least is not None and most is not None and least > most):
            raise self.mistake("A die can have one min, and one max that is no lower.", change)
        return replace(dice, least=least, most=most)

    def _reroll(self, dice: Dice, change: Node, words: bool) -> Dice:
        if words and not change.kids:
            raise self.mistake("Say which face to reroll, as in d{hit,miss} ro miss.", change)
        once = change.text == "ro"
        if dice.rerolled and once != dice.once:
            raise self.mistake("A die is rerolled once, or as often as it takes: not both.", change)
        if change.text == "r":
            self.other_by(
                "In Foundry, r rerolls only once.", (change.start, change.start + 1, "ro")
            )
        faces = self._passing(dice, change, min(dice.faces))
        return replace(dice, rerolled=dice.rerolled | faces, once=once)

    def _explosion(self, dice: Dice, change: Node) -> Dice:
        compound = change.text == "!!"
        if dice.exploding and compound != dice.compound:
            raise self.mistake("A die can explode in only one way.", change)
        faces = self._passing(dice, change, max(dice.faces))
        if change.kids and change.kids[0].tight and change.kids[0].text != "=":
            why = "The test picks the faces that explode, but it may be about the total."
            self.other_by(why, (change.kids[0].start, change.kids[0].start, " "))
        return replace(dice, exploding=dice.exploding | faces, compound=compound)

    def _passing(self, dice: Dice, change: Node, usual: Face) -> frozenset[Face]:
        if not change.kids:
            return frozenset([usual])
        test = self.test(change.kids[0], isinstance(usual, str))
        faces = frozenset(face for face in dice.faces if passes(test, face))
        if not faces and not self.letters:
            advice = "No face passes this. To test the total, use brackets, as in (d6!) >= 10."
            spaced = [" " + self.said(change.kids[0])] if change.form == "explode" else []
            raise self.mistake(advice, change.kids[0], *spaced)
        return faces

    def _edge(self, pool: Pool, dice: Dice, roll: Node, edge: Node) -> Pool:
        """Advantage is the better of two. "2d20 with advantage" has its two already."""
        two_already = (dice.count, len(dice.faces)) == (2, 20)
        if pool.cuts or dice.exploding or has_words(pool) or not (dice.count == 1 or two_already):
            said, best = self.said(roll.kids[0]), "max" if edge.text == "kh" else "min"
            extra = f"{dice.count + 1}d{self.said(roll.kids[0].kids[1])}{edge.text}{dice.count}"
            advice = "Games differ on what this means for anything but one plain die."
            offers = [f"{best}({said}, {said})", extra] if len(roll.kids) == 2 else []
            raise self.mistake(advice, roll, *(offers if roll.end == edge.end else []))
        return Pool(replace(dice, count=2), (Cut(True, edge.text == "kh", 1),))

    def _cut(self, pool: Pool, cut: Node) -> Pool:
        if has_words(pool):
            raise self.mistake("Named faces have no highest or lowest. Count them.", cut)
        keep, highest = cut.text[0] == "k", cut.text in ("k", "kh", "dh")
        count, size = self.amount(cut.kids[0]) if cut.kids else 1, size_of(pool)
        if cut.text == "d" and isinstance(pool.roll, Dice):
            added = f"+ {self.said(cut)}"
            if count >= pool.roll.count:
                raise self.mistake("This drops every die. To add a die, put + first.", cut, added)
            if not cut.tight and count > 1:
                self.other(f"{self.said(cut)} drops dice, but it may be one to add.", cut, added)
        if cut.text == "k" and cut.tight:
            self.note("k keeps the highest die. The lab cannot keep dice by what they show.")
        if keep and pool.cuts[pool.named_cuts :] and pool.cuts[-1][:2] == (True, not highest):
            self.note(f"“{self.said(cut)}” keeps from the dice that were just kept, not from all.")
        grouped = not isinstance(pool.roll, Dice)  # In {2d6, d8}kh2, 2d6 is one result.
        if size is not None and not self.letters and count > size - (not keep or grouped):
            does = "keeps" if keep else "drops"
            self.note(f"“{self.said(cut)}” {does} all that there is: {plural(size, 'result')}.")
        return replace(pool, cuts=(*pool.cuts, Cut(keep, highest, count)))


def size_of(pool: Pool) -> int | None:
    """How many dice are left in it, unless explosions can add more."""
    roll = pool.roll
    if isinstance(roll, Dice) and roll.exploding and not roll.compound:
        return None
    low, high = window(pool, roll.count if isinstance(roll, Dice) else len(roll.members))
    return high - low
