"""The file that `foredeck train` writes: JSON, with the numbers of a bot for each table that it was run for."""

import base64
import json
import struct
from collections.abc import Sequence
from math import isfinite
from typing import Annotated, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from foredeck.catalog.files import BadFile, parse_json
from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote
from foredeck.formats.schemas import validated

FORMAT: Final = "foredeck-bot"
VERSION: Final = 1
LARGEST_NUMBER: Final = 65_504.0  # that 16 bits hold

# Where a bot has earned its place: in that of the advisor alone, of a level, and with a search on top for `hard`.
Use = Literal["advisor", "medium", "hard", "search"]


class TrainedBot(BaseModel):
    model_config = ConfigDict(frozen=True)

    players: Annotated[StrictInt, Field(ge=1, le=100)]
    options: dict[str, StrictBool | StrictInt | str]
    rules: str  # a digest of those that it was last measured with
    layout: str  # `Features.layout`
    decisions: Annotated[StrictInt, Field(ge=0, le=10**15)]  # that it has learnt from
    temperature: Annotated[float, Field(ge=0.01, le=1)] = 1.0
    uses: tuple[Use, ...] = ()
    layers: dict[str, str]  # each one's rows, end to end, as little-endian 16-bit floats in base 64

    def numbers(self) -> dict[str, tuple[float, ...]]:
        """Raises ValueError if they are damaged."""
        found = {}
        for name, text in self.layers.items():
            data = base64.b64decode(text, validate=True)
            if len(data) % 2 or not isfinite(sum(numbers := struct.unpack(f"<{len(data) // 2}e", data))):
                raise ValueError(name)
            found[name] = numbers
        return found


class TrainedFile(BaseModel):
    game: str
    bots: Annotated[list[TrainedBot], Field(max_length=100)]

    @staticmethod
    def parse(data: bytes, name: str) -> "TrainedFile":
        stored = parse_json(data, name) if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{") else None
        if not isinstance(stored, dict) or stored.get("format") != FORMAT:
            raise BadFile(f"{name} is not a bot that `foredeck train` wrote.")
        if stored.get("version") != VERSION:
            raise BadFile(f"{name} is of version {quote(stored.get('version'))}, and this Foredeck reads {VERSION}.")
        try:
            return validated(TrainedFile, stored)
        except ForedeckError as error:
            raise BadFile(f"{name} is damaged. {error}") from None

    def text(self) -> str:
        return json.dumps({"format": FORMAT, "version": VERSION, **self.model_dump()}, indent=1) + "\n"


def written(numbers: Sequence[float]) -> str:
    held = [min(max(number, -LARGEST_NUMBER), LARGEST_NUMBER) for number in numbers]
    return base64.b64encode(struct.pack(f"<{len(held)}e", *held)).decode()
