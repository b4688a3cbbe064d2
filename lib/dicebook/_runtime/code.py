"""A few lines of Python for the reader to change and run."""

from dataclasses import dataclass
from textwrap import dedent

from dicebook._kit.part import Part
from dicebook._kit.wire import Json
from dicebook._runtime.running import run


@dataclass(frozen=True)
class Code(Part):
    """`source` may import `dicebook` and the standard library. `task` says what to try."""

    title: str
    source: str
    task: str

    @property
    def text(self) -> str:
        return dedent(self.source).strip("\n").rstrip()

    def spec(self) -> Json:
        pieces: list[Json] = []
        if error := run(self.text, pieces.append).error:
            raise ValueError(f"{self.id} fails: {error}")
        output = "".join(piece.get("text", "") for piece in pieces)
        return {"title": self.title, "task": self.task, "source": self.text, "output": output}
