"""What the browser's worker calls. Requests and replies cross as JSON text."""

import json
from collections.abc import Callable, Generator
from time import monotonic

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.wire import Json
from dicebook._runtime import running
from dicebook._runtime.catalogue import parts_in
from dicebook._work import Work

_SLICE_SECONDS = 0.04


class Job:
    """One request, worked in slices so that the worker can report progress and drop it."""

    def __init__(self, message: str, emit: Callable[[str], None]) -> None:
        """`emit` sends the page a piece of output at once, without waiting for the reply."""
        self._work = _reply(json.loads(message), lambda output: emit(json.dumps(output)))

    def advance(self) -> str:
        """Work for a moment. Gives `progress`, the `reply`, or a `complaint` for the reader."""
        until = monotonic() + _SLICE_SECONDS
        try:
            while True:
                progress = next(self._work)
                if monotonic() > until:
                    return json.dumps({"progress": float(progress)})
        except StopIteration as stop:
            return json.dumps({"reply": stop.value})
        except ValueError as error:
            return json.dumps({"complaint": str(error)})


def warm(module: str) -> None:
    """Import a chapter's module, and fill its explorables' caches, before the reader needs them."""
    for part in parts_in(module):
        if isinstance(part, Explorable):
            part.view({})


def _reply(message: Json, emit: Callable[[Json], None]) -> Work[Json]:
    if message["module"] == running.MODULE and "source" in message["request"]:
        return running.run(message["request"]["source"], emit)._asdict()
    parts = running.shown if message["module"] == running.MODULE else parts_in(message["module"])
    part = next(part for part in parts if part.id == message["id"])
    reply = part.reply(message["request"])
    return (yield from reply) if isinstance(reply, Generator) else reply
