"""Nodes for games that were not played in the tree: samples, and games from a seed."""

from dataclasses import replace
from random import Random

from foredeck.adapters.encoding import Encoding, Episode, resumed
from foredeck.adapters.openspiel.dealer import POOL, OpenPlaces, is_hidden_pile
from foredeck.adapters.openspiel.histories import Historian, Path
from foredeck.adapters.openspiel.tree import Node, Note, Transcript, line_of, noted
from foredeck.engine import NOBODY, Game, Seat
from foredeck.engine.game import CONCEDE

GUESSES_FOR_A_SAMPLE = 8


def resample(node: Node, seat: Seat, random: Random) -> tuple[Path, Node]:
    """A node that the seat cannot tell from this one, and the path to it if one is found."""
    assert node.episode is not None
    view, begun = node.game.view(seat), node.episode.begun(seat)
    historian = Historian(node.encoding, view, random, None if node.pastless else node.notes)
    if seat not in node.pastless and (path := _any_path(historian)) is not None:
        path, found = _begun(path, historian.root, begun)
        if found.transcript(seat) == node.transcript(seat):
            return path, found
    sample = view.sample(random.getrandbits(64))
    found = _without_past(resumed(node.encoding, sample, begun), seat, node.transcript(seat))
    return [], replace(found, pastless=found.pastless | node.pastless & {seat})


def node_of(encoding: Encoding, game: Game, begun: list[int]) -> tuple[Path, Node]:
    if game.origin is not None:
        episode = resumed(encoding, game.clone(), begun)
        return [], Node(encoding, episode, _unknown_places(game), _notes_of(game))
    seat = next(iter(game.memories), NOBODY)  # a sample begins with one: that of the seat that it was drawn for
    if seat == NOBODY:
        return [], _without_past(resumed(encoding, game.clone(), begun), seat, "")
    view = game.view(seat)
    historian = Historian(encoding, view, Random(str(game.position())))
    while not historian.tired:
        if (path := historian.path_to(game)) is not None:
            return _begun(path, historian.root, begun)
    if path := _any_path(Historian(encoding, view, Random(0))):  # another table's past is the same to this seat
        text = path[-1][1].transcript(seat)
    else:
        text = "".join([*map(line_of, view.events), *[note.text for note in noted((), game)]])
    return [], _without_past(resumed(encoding, game.clone(), begun), seat, text)


def _any_path(historian: Historian) -> Path | None:
    while not historian.tired:
        sample = historian.view.sample(historian.random.getrandbits(64))
        for _ in range(GUESSES_FOR_A_SAMPLE):  # it may be a table that no game leads to
            if not historian.tired and (path := historian.path_to(sample)) is not None:
                return path
    return None


def _begun(path: Path, root: Node, begun: list[int]) -> tuple[Path, Node]:
    node = path[-1][1] if path else root
    while node.episode is not None and len(done := node.episode.decision.begun) < len(begun):
        path.append((begun[len(done)], node := node.after(begun[len(done)])))
    return path, node


def _without_past(episode: Episode, seat: Seat, transcript: str) -> Node:
    game = episode.game
    node = Node(episode.encoding, episode, _unknown_places(game), noted((), game))
    if seat != NOBODY:
        node.transcripts[seat] = Transcript(len(game.events), len(node.notes), transcript)
    return replace(node, pastless=frozenset(game.seats) - {seat})


def _notes_of(game: Game) -> tuple[Note, ...]:
    assert game.origin is not None
    again = game.setup.blank()
    again.start(*game.origin)
    notes = noted((), again)
    for seat, move in game.history:
        if move == CONCEDE:
            again.concede(seat)
        else:
            again.play(seat, move)
        notes = noted(notes, again)
    return notes


def _unknown_places(game: Game) -> OpenPlaces:
    """Places of one pile, which no seat can tell apart, are as good as shuffled."""
    known = [game.view(seat).deduced for seat in game.seats]
    pools: dict[object, int] = {}
    open_places = {}
    for zone in filter(is_hidden_pile, game.zones):
        places = zip(*[knowledge.zones.get(zone.name, []) for knowledge in known], strict=True)
        numbers = [pools.setdefault((zone.name, masks), len(pools) + 1) for masks in places]
        keys = [number * POOL + height if numbers.count(number) > 1 else 0 for height, number in enumerate(numbers)]
        if any(keys):
            open_places[zone.name] = tuple(keys)
    return open_places
