"""A pool in a notebook. It reads the table, and asks about it, just as the page does."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from dicebook._kit.pools.pool import Pool
from dicebook._kit.views.blocks import Text
from dicebook._kit.wire import Json
from dicebook._still.html import page
from dicebook.classroom.sheet import Sheet


def pool_form(part: Pool, button: Callable[[str, Callable[[], object]], Any]) -> list[Any]:
    table = w.Textarea(f"{part.header}\n", rows=7, layout={"width": "95%"})
    asks, columns, canvas = w.VBox(), w.HBox(layout={"flex_flow": "row wrap"}), w.HTML()
    rows = w.VBox(layout={"max_height": "16em", "display": "block"})
    chosen: Json = {}
    table.observe(lambda _: chosen.clear(), "value")

    def choose(choices: Json) -> None:
        table.value = choices.get("text", table.value)
        for kind in choices.keys() - {"text"}:
            chosen[kind] = chosen.get(kind, {}) | choices[kind]
        update()

    def menu(name: str, roles: dict[str, str], options: list[str]) -> Any:
        made = w.Dropdown(options=options, value=roles[name], layout={"width": "auto"})
        made.observe(lambda change: choose({"columns": roles | {name: change.new}}), "value")
        return w.VBox([w.HTML(page([Text(name)])), made])

    def tick(row: Json) -> Any:
        made = w.Checkbox(row["counts"], indent=False, layout={"width": "2em"})
        made.observe(lambda change: choose({"rows": {str(row["line"]): change.new}}), "value")
        words = f"Line {row['line']}: {', '.join(row['cells'])} {row['remark']}"
        return w.HBox([made, w.HTML(page([Text(words)]))])

    def update(reveal: bool = False) -> None:
        asks.children = columns.children = rows.children = ()
        try:
            sheet = Sheet(table.value, part.rules, chosen)
            canvas.value = page(part.view([] if sheet.proposed else sheet.results, reveal=reveal))
        except ValueError as complaint:
            canvas.value = page([Text(str(complaint), "wrong")])
            return
        read = sheet.as_read()
        roles = dict(read["columns"])
        offers = read["offers"] + [("Yes, read it so", {"columns": roles})] * sheet.proposed
        notes = w.HTML(page([Text(note) for note in read["notes"]]))
        asks.children = [notes, *(button(a, partial(choose, b)) for a, b in offers)]
        columns.children = [menu(name, roles, read["roles"]) for name in roles]
        rows.children = [tick(row) for row in read["rows"]]

    tools = w.HBox([button("Pool", update), button("Reveal", partial(update, reveal=True))])
    return [table, tools, asks, columns, rows, canvas]
