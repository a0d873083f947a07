"""The protocol as JSON Schema."""

from typing import Any

from pydantic import ConfigDict, TypeAdapter

from foredeck.games.kit.layout import Layout
from foredeck.play.present.catalog_types import Catalog, GameBook
from foredeck.play.present.types import Replay
from foredeck.play.review.types import ReviewProgress
from foredeck.web.protocol.my_games import MyGames, Tickets
from foredeck.web.protocol.requests import Claim, Hello, Join, NewPlan, NewRoom, NewTelevision, Request
from foredeck.web.protocol.room import Admission, Doorway, Message, Plan, Refusal


def json_schemas() -> dict[str, Any]:
    asked = (Hello, NewRoom, NewPlan, Join, NewTelevision, Claim, Tickets)
    named = (*asked, Catalog, GameBook, Plan, Admission, Doorway, MyGames, Replay, ReviewProgress, Refusal)
    types: dict[str, Any] = {"Request": Request, "Message": Message, **{kind.__name__: kind for kind in named}}
    return {name: TypeAdapter(kind).json_schema() for name, kind in types.items()}


def sent_schema() -> dict[str, Any]:
    """All that the server sends, from which scripts/protocol.js writes the client's types."""
    messages = TypeAdapter(
        Message | Catalog | GameBook | Admission | Doorway | Replay | ReviewProgress | MyGames
    ).json_schema()
    with_defaults = ConfigDict(json_schema_serialization_defaults_required=True)
    layouts = TypeAdapter(list[Layout], config=with_defaults).json_schema(mode="serialization")
    return {"$defs": messages["$defs"] | layouts["$defs"]}
