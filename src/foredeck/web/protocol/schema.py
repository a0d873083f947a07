"""The protocol as JSON Schema."""

from typing import Any

from pydantic import TypeAdapter

from foredeck.play.present.catalog_types import Catalog, GameBook
from foredeck.play.present.types import Replay
from foredeck.web.protocol.requests import Claim, Hello, Join, NewPlan, NewRoom, Request
from foredeck.web.protocol.room import Admission, Doorway, Message, Plan, Refusal


def json_schemas() -> dict[str, Any]:
    named = (Hello, NewRoom, NewPlan, Join, Claim, Catalog, GameBook, Plan, Admission, Doorway, Replay, Refusal)
    types: dict[str, Any] = {"Request": Request, "Message": Message, **{kind.__name__: kind for kind in named}}
    return {name: TypeAdapter(kind).json_schema() for name, kind in types.items()}
