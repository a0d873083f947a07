"""Why a move is refused. The reason is worked out from the seat's view, so it cannot betray a card."""

from foredeck.engine.errors import either, quote
from foredeck.engine.moves import Move
from foredeck.engine.notation import parse_move
from foredeck.engine.setup import Explain
from foredeck.engine.view import View

EXAMPLES = 6


def refusal(view: View, text: object) -> str:
    """The reason that `text` is not one of the view's legal moves. At worst it lists them, in notation."""
    move = parse_move(view.setup, text) if isinstance(text, str) else None
    reason = why_not(view, move, view.setup.explain)
    if reason is not None:
        return reason
    fault = f"{quote(text)} is not a move of this game" if move is None else f"The rules do not allow {move.text} now"
    texts = [legal.text for legal in view.legal_moves]
    more = f", and {len(texts) - EXAMPLES} more" if len(texts) > EXAMPLES else ""
    return f"{fault}. Legal now: {', '.join(texts[:EXAMPLES])}{more}."


def why_not(view: View, move: Move | None, explain: Explain | None) -> str | None:
    """The game's own reason that a move is not legal, or else one that holds in any game, if there is one."""
    if view.winners is not None:
        return "The game is over."
    if view.sealed is not None:
        return "You have already chosen, and the others have not."
    if not view.legal_moves:
        return "It is not your move."
    if move is None:
        return None
    reason = None if explain is None else explain(view, move)
    return reason or _plain_reason(view, move)


def _plain_reason(view: View, move: Move) -> str | None:
    verbs = list(dict.fromkeys([legal.verb.name for legal in view.legal_moves]))
    if move.verb.name not in verbs:
        return f"You cannot {move.verb.name} now. You can {either(verbs)}."
    if not move.verb.aloud:
        held = [card for zone in view.zones.values() if zone.owner == view.seat for card in zone.cards]
        for card in move.cards:
            if card not in held:
                return f"You do not have the {card.name}."
    return None
