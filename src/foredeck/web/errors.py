"""What a client is told of an error, and what the server's log is."""

import logging

from pydantic import ValidationError

from foredeck.catalog.modules import blame
from foredeck.engine import ForedeckError, IllegalMove, RulesFault
from foredeck.engine.errors import quote
from foredeck.language import clean_text
from foredeck.play.refusals import Refused
from foredeck.web.protocol.room import Refusal

log = logging.getLogger("foredeck")


def log_fault(what: str, error: Exception) -> None:
    """For the host's console: the line of a designer's file that is to blame, or else the whole traceback."""
    blamed = blame(error)
    log.error("%s %s", what, clean_text(blamed or "", 500), exc_info=None if blamed else error)


def refusal_for(error: Exception) -> Refusal:
    """What a client is told. A mistake of ours or of a game's rules may name a hidden card, so it is only logged."""
    if isinstance(error, Refused):
        return {"fault": error.fault, "text": str(error)}
    if isinstance(error, ForedeckError) and not isinstance(error, RulesFault):
        return {"fault": "illegal" if isinstance(error, IllegalMove) else "bad-request", "text": str(error)}
    if isinstance(error, RulesFault) or blame(error):
        log_fault("A game's rules failed.", error)
        return {"fault": "fault", "text": "The game's rules failed, so nothing changed. Foredeck's log says where."}
    log_fault("A request failed.", error)
    return {"fault": "fault", "text": "Something went wrong in Foredeck. Nothing has changed."}


def malformed(error: ValidationError) -> Refused:
    first = error.errors(include_input=False)[0]
    where = f" at {quote('.'.join(map(str, first['loc'])))}" if first["loc"] else ""
    return Refused("bad-request", f"That request cannot be read{where}: {clean_text(first['msg'], 400)}.")


def too_large(most: int) -> Refused:
    size = f"{most // 2**20} MB" if most >= 2**20 else f"{most} bytes"
    return Refused("limit", f"That is too large: the most is {size}.")
