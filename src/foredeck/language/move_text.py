"""Words for moves: their labels, their numbers in the list, and why one is refused."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Move, View, refusals
from foredeck.games.kit.voice import Voice, is_titled, these
from foredeck.language.card_text import card_details
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.language.narration.event_fields import move_fields
from foredeck.language.place_text import named_text

FEW = 3  # so many moves, or reasons, are given in full


class Listed(NamedTuple):
    number: int
    move: Move
    label: str
    preview: str | None


def label(view: View, move: Move, names: Sequence[str] = ()) -> str:
    """A move as it is said. Typed back, it is read as that move."""
    return label_with(view, move, voice_for(view.setup, view.seat, names))


def label_with(view: View, move: Move, voice: Voice) -> str:
    return voice.finish(in_sentence(view, move, voice))


def in_sentence(view: View, move: Move, voice: Voice) -> str:
    """A label before it has its capital."""
    text = aids_for(view.setup).label(view, move, voice)
    return _worded(voice.nameless, move) if text is None else text


@lru_cache(maxsize=4096)
def _worded(voice: Voice, move: Move) -> str:
    fields = move_fields(voice, voice.seat, move.verb.name, move.verb.kinds, move.args)
    return voice.fill(voice.wording.labels.get(move.verb.name, ()), fields) or voice.phrase("label", **fields)


def preview(view: View, move: Move, names: Sequence[str] = ()) -> str | None:
    """What a legal move would bring about, if there is more to say than its label."""
    if move not in view.legal_moves:
        return None
    voice = voice_for(view.setup, view.seat, names)
    return aids_for(view.setup).preview(view, move, voice) or named_text(view, move, voice)


def why_not(view: View, move: Move, names: Sequence[str] = ()) -> str:
    """The rule that forbids a move which is not legal."""
    voice, legal = voice_for(view.setup, view.seat, names), view.legal_moves
    reason = refusals.why_not(view, move, partial(aids_for(view.setup).refusal, voice=voice))
    if reason is not None:
        return reason
    one_card_each = move.verb.kinds == ("card",) and all(other.verb is move.verb for other in legal)
    return voice.say(
        "refusal",
        move=in_sentence(view, move, voice),
        moves=[in_sentence(view, other, voice) for other in legal] if len(legal) <= FEW else None,
        verb=voice.wording.verbs[move.verb.name].lower(),
        cards=these(other.card for other in legal) if one_card_each else None,
    )


def list_moves(view: View, names: Sequence[str] = (), among: Sequence[Move] | None = None) -> list[Listed]:
    """The legal moves, or those of them `among` some, under the numbers that pick them."""
    voice, aids = voice_for(view.setup, view.seat, names), aids_for(view.setup)
    return [
        Listed(
            number,
            move,
            label_with(view, move, voice),
            aids.preview(view, move, voice) or named_text(view, move, voice),
        )
        for number, move in numbered(view, among).items()
    ]


def remark_on(view: View, listed: Listed) -> str:
    """For a list of moves with no cards to look at: what a move brings about, or else what its card says."""
    cards = listed.move.cards
    if listed.preview or len(cards) != 1 or not (is_titled(cards[0]) or cards[0].description):
        return listed.preview or ""
    details = card_details(entry_of(view.setup), cards[0])
    return details[:1].upper() + details[1:]


def numbered(view: View, among: Sequence[Move] | None = None) -> dict[int, Move]:
    """Moves count from 1. But places whose numbers are on the table keep them, so that "5" never takes slot 6."""
    wanted = None if among is None else set(among)
    moves = [move for move in view.legal_moves if wanted is None or move in wanted]
    if len(moves) > 1 and all(move.verb is moves[0].verb for move in moves) and _names_a_place(view, moves[0]):
        return {move.number: move for move in moves}
    return dict(enumerate(moves, 1))


def _names_a_place(view: View, move: Move) -> bool:
    of = move.verb.params[0].of if move.verb.kinds == ("number",) else ""
    return of in view.setup.dice or (of in view.setup.families and view.setup.families[of].shape in ("row", "line"))
