"""Law 2 for moves that ask a question: what the rules keep until the answer is public, so it must hold no secret."""

from random import Random

from foredeck.engine import Game, Seat
from foredeck.lab.laws.luck import Luck
from foredeck.lab.laws.secrecy import check_agendas, check_turns, moves_alike, next_method, sightings

TWINS = 6  # for each onlooker
MOST_SAMPLES = 40


def check_kept(before: Game, mover: Seat, text: str, random: Random) -> None:
    """`before` is about to have this move, which leaves a question open. Other twins come upon one only by luck."""
    move = next(move for move in before.legal_moves(mover) if move.text == text)
    game = before.clone()
    luck = Luck(game)
    game.play(mover, move)
    for seat in (None, mover):
        view, seen, compared = before.view(seat), sightings(game.view(seat).events), 0
        for attempt in range(MOST_SAMPLES):
            twin = view.sample(random.getrandbits(32))
            alike = moves_alike(move, twin.legal_moves(mover))
            if move in alike and (seat == mover or move.verb.aloud or attempt % 2):
                alike = [move]
            if not alike:
                continue
            luck.share_with(twin, random)
            twin.play(mover, random.choice(alike))
            if sightings(twin.view(seat).events) == seen:
                check_agendas(game, twin, seat)
                compared += 1
            else:
                check_turns(game, twin, seat, view.event_count, next_method(before))
            if compared == TWINS:
                break
