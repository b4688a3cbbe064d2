"""Links into the dice lab: {lab}`three dice <3d6>`, or {lab}`3d6` to show the notation itself."""

import json
import re
from urllib.parse import quote

from docutils import nodes
from sphinx.errors import ExtensionError
from sphinx.util.docutils import SphinxRole
from sphinx.util.osutil import relative_uri

from dicebook.lab.workbench import Budget, answer, read


class LabLink(SphinxRole):
    """The build answers the question, so a link never leads to a mistake."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        words, question = _split(self.text)
        try:
            budget = Budget()
            for asked in read(question, {}, budget).questions:
                answer(asked, budget)
        except ValueError as error:
            raise ExtensionError(f"{self.get_location()}: {question}: {error}") from None
        page = relative_uri(f"{self.env.docname}.html", "chapters/lab.html")
        address = f"{page}?lab.question={quote(question, safe='')}#lab"
        shown = nodes.Text(words) if words else nodes.literal("", question)
        return [nodes.reference("", "", shown, refuri=address, classes=["preset"])], []


def as_calls(markdown: str) -> str:
    """A notebook has no site to link to, so each link becomes the call that opens the lab."""

    def call(role: re.Match[str]) -> str:
        words, question = _split(role[1])
        code = f'`show("lab", question={json.dumps(question, ensure_ascii=False)})`'
        return f"{words} (run {code})" if words else code

    return re.sub(r"\{lab\}`([^`]*)`", call, markdown)


def _split(text: str) -> tuple[str, str]:
    text = " ".join(text.split())
    titled = re.fullmatch(r"(.+?) <(.+)>", text)
    return (titled[1], titled[2]) if titled else ("", text)
