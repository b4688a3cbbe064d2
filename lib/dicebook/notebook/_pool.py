"""A pool in a notebook. It reads the table, and asks about it, just as the page does."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from dicebook._kit.pools.pool import Pool
from dicebook._kit.views.blocks import Text
from dicebook._kit.wire import Json
from dicebook._still.html import page
from dicebook.classroom._columns import ROLES


def pool_form(part: Pool, button: Callable[[str, Callable[[], object]], Any]) -> list[Any]:
    table = w.Textarea(f"{part.header}\n", rows=7, layout={"width": "95%"})
    asks, columns, canvas = w.VBox(), w.HBox(layout={"flex_flow": "row wrap"}), w.HTML()
    rows = w.VBox(layout={"max_height": "16em", "display": "block"})
    chosen: Json = {"columns": {}, "rows": {}, "bets": {}}

    def choose(choices: Json) -> None:
        table.value = choices.get("text", table.value)
        chosen["columns"] = choices.get("columns", chosen["columns"])
        for kind in ("rows", "bets"):
            chosen[kind] |= choices.get(kind, {})
        update()

    def menu(name: str, roles: dict[str, str]) -> Any:
        made = w.Dropdown(options=ROLES, value=roles[name], layout={"width": "auto"})
        made.observe(lambda change: choose({"columns": roles | {name: change.new}}), "value")
        return w.VBox([w.HTML(page([Text(name)])), made])

    def tick(row: Json) -> Any:
        made = w.Checkbox(row["counts"], indent=False, layout={"width": "2em"})
        made.observe(lambda change: choose({"rows": {row["key"]: change.new}}), "value")
        words = f"Line {row['line']}: {', '.join(row['cells'])} {row['remark']}"
        return w.HBox([made, w.HTML(page([Text(words)]))])

    def update(reveal: bool = False) -> None:
        asks.children = columns.children = rows.children = ()
        try:
            sheet = part._sheet({"text": table.value} | chosen)
            view = part.view(sheet.table.results(), reveal=reveal)
        except ValueError as complaint:
            canvas.value = page([Text(str(complaint), "wrong")])
            return
        canvas.value = page([*(Text(line, "wrong") for line in sheet.problems.splitlines()), *view])
        asks.children = [
            w.VBox(
                [w.HTML(page([Text(text)])), *(button(a, partial(choose, b)) for a, b in answers)]
            )
            for text, answers in sheet.questions()
        ]
        read = sheet.as_read()
        columns.children = [menu(name, dict(read["columns"])) for name, _ in read["columns"]]
        rows.children = [tick(row) for row in read["rows"]]

    tools = w.HBox([button("Pool", update), button("Reveal", partial(update, reveal=True))])
    return [table, tools, asks, columns, rows, canvas]
