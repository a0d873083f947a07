"""What a seat is asked, whom it waits for, and how the game ended."""

from collections.abc import Sequence

from foredeck.engine import NOBODY, Seat, View
from foredeck.engine.scores import Scores, written_score
from foredeck.games.kit.aids import counter_value
from foredeck.games.kit.english import NAMING
from foredeck.games.kit.voice import Fields, People, Voice, person
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.language.move_text import in_sentence


def prompt(view: View, names: Sequence[str] = ()) -> str:
    """What the seat is asked, or whom it waits for, or how the game ended."""
    voice = voice_for(view.setup, view.seat, names)
    if view.winners is not None:
        return ending_of(voice, view.winners, view.ending or "", view.scores)
    if view.seat in view.conceded:
        return voice.say("waiting.conceded")
    if view.sealed is not None:
        return voice.say("waiting.sealed", move=in_sentence(view, view.sealed, voice), who=People(view.to_move))
    if not view.legal_moves:
        key = f"waiting:{view.step.name}"
        return voice.say(key if voice.template(key) else "waiting", who=People(view.to_move))
    facts = aids_for(view.setup).facts(view, voice)
    fields = {**_counters(view, voice), "active": person(view.active), "turn": view.turn, **facts}
    asked = voice.fill(voice.wording.prompts.get(view.step.name, ()), fields)
    if asked is not None:
        return voice.finish(asked)
    kinds = {voice.wording.verbs[move.verb.name].lower(): move.verb.kinds for move in view.legal_moves}
    return voice.say("prompt", verbs=[_with_object(voice, verb, kinds[verb]) for verb in kinds])


def _with_object(voice: Voice, verb: str, kinds: tuple[str, ...]) -> str:
    if kinds == ("card",) or (kinds == ("seat",) and verb in NAMING):
        return voice.phrase(f"prompt.{kinds[0]}", verb=verb)
    return verb


def _counters(view: View, voice: Voice) -> Fields:
    """The table's counters and the seat's own, by family."""
    return {
        counter.family: counter_value(voice, counter, value)
        for counter, value in zip(view.setup.counters, view.progress.counters, strict=True)
        if counter.owner in (NOBODY, view.seat)
    }


def outcome(view: View, names: Sequence[str] = ()) -> str | None:
    """Who won and why, once the game is over."""
    return None if view.winners is None else prompt(view, names)


def ending_of(voice: Voice, winners: tuple[Seat, ...], ending: str, scores: Scores | None = None) -> str:
    result = _result(voice, winners, ending)
    if scores is None:
        return result
    if voice.setup.cooperative:
        return f"{result} {voice.say('ending.score', score=written_score(scores[0]))}"
    ranked = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
    each = [voice.phrase("ending.scored", who=person(seat), score=written_score(scores[seat])) for seat in ranked]
    return f"{result} {voice.say('ending.scores', scores=each)}"


def _result(voice: Voice, winners: tuple[Seat, ...], ending: str) -> str:
    others = tuple(seat for seat in range(voice.setup.players) if seat not in winners)
    fields = {"who": People(winners) if winners else None, "others": People(others) if others else None}
    text = voice.fill(voice.wording.endings.get(ending, ()), fields)
    if text is not None:
        return voice.finish(text)
    if voice.setup.cooperative:
        alone = ".alone" if voice.setup.players == 1 else ""
        return voice.say(f"ending.{'won' if winners else 'lost'}{alone}", **fields)
    return voice.say("ending.draw" if len(winners) > 1 and not others else "ending", **fields)
