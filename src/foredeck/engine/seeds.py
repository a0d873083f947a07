"""Seeds as callers give them."""

import os

from foredeck.engine.errors import BadSetup, quote
from foredeck.engine.seats import whole_number


def checked_seed(given: object, bits: int = 128) -> int:
    """The seed given, or for None one of so many bits from the operating system."""
    if given is None:
        return int.from_bytes(os.urandom(bits // 8))
    seed = whole_number(given)
    if seed is None or seed.bit_length() > 128:
        raise BadSetup(f"A seed is a whole number of up to 128 bits, not {quote(given)}.")
    return seed
