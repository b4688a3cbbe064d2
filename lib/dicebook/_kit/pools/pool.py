"""Results from real dice, group by group, class by class, and pooled."""

from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from dicebook._kit.part import Part
from dicebook._kit.pools.carry import carried, cells
from dicebook._kit.pools.view import Claim, PoolPicture, Rows
from dicebook._kit.views.blocks import Number, Text, View
from dicebook._kit.wire import Json, plain
from dicebook._work import Work
from dicebook.classroom import Result, write_results
from dicebook.classroom.sheet import Rules, Sheet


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
    def rules(self) -> Rules:
        return Rules(self.bets, bool(self.unit), *self.scores, self.whole)

    @property
    def header(self) -> str:
        return self.rules.header

    def view(self, rows: Sequence[Result], *, reveal: bool, by: Rows = "groups") -> View:
        played = list(map(self.rules.checked, (row for row in rows if row.games)))
        if not played:
            return [Text("No games yet.")]
        wrong = [Claim(*claim) for claim in self.wrong if reveal]
        exact = self.exact if self.bets else dict.fromkeys([""], *self.exact.values())
        picture = PoolPicture(self.unit, wrong, exact if reveal else {}, self.averaged)
        return picture.view(played, by)

    def spec(self) -> Json:
        return {
            "title": self.title,
            "header": self.header,
            "bets": self.bets,
            "scores": plain(self.scores) if self.unit else None,
            "whole": self.whole,
            "view": plain(self.view([], reveal=False)),
        }

    def reply(self, request: Json) -> Work[Json] | Json:
        """Draw or `export` the rows of some `classes`, or read a table for the page to import."""
        if "classes" in request:
            return self._pooled(request)
        if "stored" in request:
            return carried(request["stored"], self.rules)
        data = b64decode(request["file"]) if "file" in request else request["text"]
        sheet = Sheet(data, self.rules, request)
        return {
            "text": sheet.text if "file" in request else None,
            "clean": sheet.clean,
            "table": sheet.as_read(),
            "results": list(map(cells, sheet.results)),
        }

    def _pooled(self, request: Json) -> Work[Json]:
        results, faults, rules = [], [], self.rules
        for owner in request["classes"]:
            name = owner["name"] if len(request["classes"]) > 1 else None
            for row in owner["rows"]:
                for bet, numbers in row["results"].items():
                    for each in self._entries(numbers):
                        try:
                            result = _result(row["group"], each, bet or None, name)
                            results.append(rules.checked(result))
                        except ValueError as error:
                            faults.append([owner["name"], row["id"], bet, str(error)])
        yield 0.3
        if request.get("export"):
            if any(result.bet for result in results):
                results = [replace(result, bet=result.bet or "none") for result in results]
            return {"csv": write_results(results) if results else "", "faults": faults}
        reply: Json = {"faults": faults}
        for key, reveal in (("view", False), ("revealed", True)):
            reply[key] = plain(self.view(results, reveal=reveal, by=request["by"]))
            yield 0.6 + 0.4 * reveal
        return reply

    def _entries(self, numbers: list[object]) -> Iterator[list[object]]:
        """Each score, or the games and wins once both are typed."""
        if self.unit:
            yield from ([score] for score in numbers)
        elif len(numbers) == 2 and None not in numbers:
            yield numbers


def _result(group: str, numbers: list[object], bet: str | None, name: str | None) -> Result:
    for each in numbers:
        if not isinstance(each, int | float) or abs(each) > 10**9:
            raise ValueError(f"“{group}” has “{each}”, which is not a number that can count.")
    if len(numbers) == 1:
        return Result(group, 1, None, Fraction(str(numbers[0])), bet, 0, name)
    games, wins = numbers
    if not (isinstance(games, int) and isinstance(wins, int) and 0 <= wins <= games):
        raise ValueError(f"“{group}” cannot have won {wins} of {games} games.")
    return Result(group, games, wins, None, bet, 0, name)
