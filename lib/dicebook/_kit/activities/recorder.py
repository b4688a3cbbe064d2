"""An explorable about a real die, whose rolls the reader types, pastes, opens or taps in."""

from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from dicebook._kit.activities.explorable import Explorable
from dicebook._kit.wire import Json, plain
from dicebook._work import Work

Answers = Mapping[str, str]


@dataclass(frozen=True)
class Record:
    """What a text was found to hold: the `counts` of each face, or nothing until it is clear.

    `said` tells how it was read, or asks. Each of `choices` is a label, and the answers it gives.
    It is `listed` if one more roll can be written at the end of the text.
    """

    said: str
    counts: Sequence[int] = ()
    choices: Sequence[tuple[str, Answers]] = ()
    listed: bool = False


@dataclass(frozen=True)
class Recorder(Explorable):
    """Its controls are `sides` and `counts`, and they are all that a link carries.

    `read` takes a text, the sides on the slider, and the reader's answers so far.
    """

    read: Callable[[str, int, Answers], Record]

    def reply(self, request: Json) -> Work[Json]:
        if "settings" in request:
            return (yield from super().reply(request))
        if "file" in request:
            from dicebook.classroom.files import text_of  # Only a page with a file needs it.

            return {"text": text_of(b64decode(request["file"]))}
        record = self.read(request["text"], int(request["sides"]), request["answers"])
        reply: Json = plain(record) | {"choices": [[a, dict(b)] for a, b in record.choices]}
        if not record.counts:
            return reply
        settings = {"sides": str(len(record.counts)), "counts": ",".join(map(str, record.counts))}
        return reply | (yield from super().reply({"settings": settings}))
