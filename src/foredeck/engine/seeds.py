"""Seeds as callers give them."""

import secrets

from foredeck.engine.errors import BadSetup, quote
from foredeck.engine.seats import whole_number


def checked_seed(given: object) -> int:
    """The seed given, or for None one from the operating system."""
    if given is None:
        return secrets.randbits(128)
    seed = whole_number(given)
    if seed is None or seed.bit_length() > 128:
        raise BadSetup(f"A seed is a whole number of up to 128 bits, not {quote(given)}.")
    return seed
