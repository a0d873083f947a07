"""The protocol as JSON Schema."""

from typing import Any

from pydantic import TypeAdapter

from foredeck.web.protocol.catalog import Catalog, GameBook
from foredeck.web.protocol.requests import Claim, Hello, Join, NewRoom, Request
from foredeck.web.protocol.room import Admission, Doorway, Message, Refusal
from foredeck.web.protocol.table import Replay


def json_schemas() -> dict[str, Any]:
    named = (Hello, NewRoom, Join, Claim, Catalog, GameBook, Admission, Doorway, Replay, Refusal)
    types: dict[str, Any] = {"Request": Request, "Message": Message, **{kind.__name__: kind for kind in named}}
    return {name: TypeAdapter(kind).json_schema() for name, kind in types.items()}
