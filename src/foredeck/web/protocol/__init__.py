"""All that crosses the wire. docs/protocol.md explains it, and /api/schema gives it as JSON Schema.

What comes in is a Pydantic model, and is checked. What goes out is a TypedDict, which Pydantic writes
without building a model for every card of every update.
"""

VERSION = 1
