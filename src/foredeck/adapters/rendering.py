"""A game in words, for whoever watches an agent."""

from foredeck.engine import BadSetup, View, seat_name
from foredeck.engine.errors import quote, suggest
from foredeck.language import answer, narrate

RENDER_MODES = ["ansi", "human"]


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadSetup(f"There is no render mode {quote(mode)}. {suggest(mode, RENDER_MODES)}")
    return mode


def render(view: View, since: int, mode: str | None) -> str | None:
    """What the seat was told after its first `since` events, and then its table. It is printed for "human"."""
    if mode is None:
        raise BadSetup('To render, make the environment with render_mode="ansi" or "human".')
    names = [seat_name(seat) for seat in range(view.players)]
    news = [line.text for line in narrate(view.setup, view.seat, names, view.events) if line.stop > since]
    table = [line for query in ("table", "counts", "score", "hand", "turn") for line in answer(view, query, names)]
    who = "a spectator" if view.seat is None else names[view.seat]
    text = "\n".join([f"--- As {who} sees it ---", *news, *dict.fromkeys(table)])
    if mode == "ansi":
        return text
    print(text)
    return None
