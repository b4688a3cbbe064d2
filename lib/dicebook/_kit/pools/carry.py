"""Version 1 stored each class's results as text. Read it once more, as that version did."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from dicebook._kit.pools.view import same
from dicebook._kit.wire import Json
from dicebook.classroom import Result
from dicebook.classroom.sheet import Rules, Sheet


def cells(result: Result) -> list[object]:
    """A result as the page takes it: its class, group and bet, and then its numbers."""
    numbers = [result.games, result.wins] if result.score is None else [float(result.score)]
    return [result.class_name or "", result.group, result.bet or "", *numbers]


def carried(boxes: Sequence[Json], rules: Rules) -> Json:
    """The `results` that were on show, and whether each box's text still needs a look."""
    results: Counter[Result] = Counter()
    unsettled = []
    for box in boxes:
        try:
            then = Sheet(box["text"], rules, box, stored=True)
            now = Sheet(box["text"], rules, {"columns": box.get("columns", {})})
        except ValueError:
            unsettled.append(same(box["text"]) not in ("", rules.header))
            continue
        counted = [] if then.proposed else then.results
        chosen = bool(box.get("rows") or box.get("bets"))
        unsettled.append(not (then.clean and (chosen or (now.clean and now.results == counted))))
        # One sheet with a class column could be pasted under each of its classes.
        results |= Counter(replace(r, class_name=r.class_name or box["name"]) for r in counted)
    return {"results": list(map(cells, results.elements())), "unsettled": unsettled}
