"""Results from real dice, group by group, class by class, and pooled."""

from base64 import b64decode
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from dicebook._kit.part import Part
from dicebook._kit.pools.sheet import Question, Sheet
from dicebook._kit.pools.view import Claim, PoolPicture, Rows, same
from dicebook._kit.views.blocks import Number, Text, View
from dicebook._kit.wire import Json, plain
from dicebook._work import Work
from dicebook.classroom import Result, write_results
from dicebook.classroom._cells import quoted, text_of
from dicebook.classroom._names import label
from dicebook.classroom._numbers import decimal_text, readings
from dicebook.formats import listed

_MOST_CLASSES_OFFERED = 12


@dataclass(frozen=True)
class Pool(Part):
    """`exact` maps each bet, as the worksheet names it, to its value; a lone bet is named "".

    A `wrong` claim is (name, value), or (name, value, bet) if it is about one bet only.
    `unit` names the score ("points"); leave it out to count wins. With a unit, give the lowest and
    highest `scores` of one game (None if there is no limit), and say if they need not be `whole`.
    `averaged` names a second headline for a lone bet, in which every group has the same say.
    """

    title: str
    exact: Mapping[str, Number]
    wrong: Sequence[tuple[str, Number] | tuple[str, Number, str]] = ()
    unit: str = ""
    scores: tuple[Number | None, Number | None] = (None, None)
    whole: bool = True
    averaged: str = ""

    def __post_init__(self) -> None:
        for claim in self.wrong:
            if Claim(*claim).bet not in ("", *self.exact):
                raise ValueError(f"{self.id}: the claim {claim[0]!r} is about no bet in `exact`")

    @property
    def bets(self) -> list[str]:
        return list(self.exact) if len(self.exact) > 1 else []

    @property
    def header(self) -> str:
        return f"group, {'bet, ' * bool(self.bets)}{'score' if self.unit else 'games, wins'}"

    def view(self, rows: Sequence[Result], *, reveal: bool, by: Rows = "groups") -> View:
        played = [self._checked(row) for row in rows if row.games]
        if not played:
            return [Text("No games yet. Add a line for each group under the header.")]
        wrong = [Claim(*claim) for claim in self.wrong if reveal]
        exact = self.exact if self.bets else dict.fromkeys([""], *self.exact.values())
        return PoolPicture(self.unit, wrong, exact if reveal else {}, self.averaged).view(
            played, by
        )

    def spec(self) -> Json:
        return {
            "title": self.title,
            "header": self.header,
            "bets": self.bets,
            "view": plain(self.view([], reveal=False)),
        }

    def reply(self, request: Json) -> Work[Json] | Json:
        """Open a `file`, or read the `sheets` of every class, the `current` one among them."""
        if "file" in request:
            return self._opened(text_of(b64decode(request["file"])))
        return self._read(request["sheets"], request["current"], request["show"])

    def _read(self, saved: Sequence[Json], current: int, show: str) -> Work[Json]:
        gathered: Counter[Result] = Counter()
        everyone: list[Result] = []
        unsettled = []
        for place, each in enumerate(saved):
            try:
                read = self._sheet(each)
            except ValueError:
                if place == current:
                    raise
                unsettled.append(each["name"])
                continue
            results = _named(read.table.results(), each["name"])
            # One sheet with a class column may be pasted under each of its classes.
            seen: Counter[Result] = Counter()
            for result in results:
                seen[result] += 1
                everyone += [result] * (seen[result] > gathered[result])
            gathered |= seen
            if place == current:
                name, sheet, own = each["name"], read, results
            elif not read.settled:
                unsettled.append(each["name"])
            yield (place + 1) / (len(saved) + 1)
        mine = [result for result in everyone if same(result.class_name or "") == same(name)]
        shown = (mine or own) if show == "class" else everyone
        by: Rows = "classes" if show == "classes" else "groups"
        problems = [sheet.problems]
        if show != "class" and unsettled:
            problems.append(f"Some rows of {listed(unsettled)} need a look before they count.")
        try:
            views = [self.view(shown, reveal=reveal, by=by) for reveal in (False, True)]
        except ValueError as error:
            problems.append(str(error))
            views = [self.view([], reveal=False)] * 2
        if not shown and sheet.table.rows:
            views = [[Text("No row of this table counts yet.")]] * 2
        yield 1
        if show == "class" and len({result.class_name for result in shown}) == 1:
            shown = [replace(result, class_name=None) for result in shown]
        return {
            "view": plain(views[0]),
            "revealed": plain(views[1]),
            "table": sheet.as_read(),
            "questions": sheet.questions() + _new_classes(own, [each["name"] for each in saved]),
            "problems": "\n".join(filter(None, problems)),
            "csv": _exported(shown) if sheet.settled else "",
        }

    def _sheet(self, saved: Json) -> Sheet:
        return Sheet(saved, self.header, self.bets, self._checked)

    def _opened(self, text: str) -> Json:
        """A file's text, and any reason not to put it in the place of a good table."""
        sheet = self._sheet({"text": text})
        if not any(readings(cell) for row in sheet.table.rows for cell in row.record.cells):
            raise ValueError("There are no results in this file.")
        stuck = [question.text for question in sheet.questions() if not question.answers]
        return {"text": text, "trouble": sheet.problems or "".join(stuck)}

    def _checked(self, result: Result) -> Result:
        """The result as this experiment counts it, unless its game cannot give it."""
        group, score = quoted(result.group), result.score
        if not self.unit and score in (0, 1):
            result, score = replace(result, wins=int(score == 1), score=None), None
        if (score is None) == bool(self.unit):
            raise ValueError(f"this experiment needs the columns {self.header}.")
        if self.bets:
            bet = {label(bet): bet for bet in self.bets}.get(label(result.bet or ""))
            if not bet:
                said = f"the bet {quoted(result.bet)}" if result.bet else "no bet"
                raise ValueError(f"{group} has {said}. It should be {listed(self.bets, 'or')}.")
            result = replace(result, bet=bet)
        low, high = self.scores
        if score is not None and (
            (low is not None and score < low)
            or (high is not None and score > high)
            or (self.whole and score.denominator > 1)
        ):
            limits = [f"at least {low}"] * (low is not None) + [f"at most {high}"] * (
                high is not None
            )
            possible = listed(["a whole number"] * self.whole + limits)
            raise ValueError(
                f"{group} cannot have scored {decimal_text(score)}. A score is {possible}."
            )
        return result


def _named(results: Sequence[Result], name: str) -> list[Result]:
    return [replace(result, class_name=result.class_name or name) for result in results]


def _new_classes(results: Sequence[Result], known: Sequence[str]) -> list[Question]:
    names = {same(result.class_name or ""): result.class_name for result in results}
    new = [name for key, name in names.items() if key not in map(same, known)]
    if not 0 < len(new) <= _MOST_CLASSES_OFFERED:
        return []
    text = f"The class column names {listed(new)}. Add to your classes, to see each apart?"
    return [Question(text, [("Add to my classes", {"classes": new})])]


def _exported(results: Sequence[Result]) -> str:
    if any(result.bet for result in results):
        results = [replace(result, bet=result.bet or "none") for result in results]
    return write_results(results) if results else ""
