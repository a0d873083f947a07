import copy
import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest

import foredeck
from foredeck.adapters.arrays import Agent
from foredeck.adapters.encoding import Episode, encoding_of, resumed
from foredeck.catalog.shelf import find_game
from foredeck.encoding.actions import PartialMove
from foredeck.encoding.possible import PossibleWriter
from foredeck.engine import RulesFault
from foredeck.engine.knowledge.card_bits import CardBits
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.standard import STANDARD
from foredeck.lab.laws import CheckedGame, setups_of
from tests.adapters.tables import AS_WRITTEN, BID, EXAMPLES, TABLES, Auction, moments, setup_of, shown, written


def observed(view):
    encoding = encoding_of(view.setup)
    row = list(written(view)[0])
    return {name: row[block] for name, block in encoding.blocks.items()}


def cards_in(view, block):
    return {card: n for card, n in zip(encoding_of(view.setup).cards, observed(view)[block], strict=True) if n}


def moves_under(decision):
    outcomes = [decision.after(action) for action in decision.legal()]
    return [move for one in outcomes for move in (moves_under(one) if isinstance(one, PartialMove) else [one])]


def reached(setup, wanted):
    return next(episode for seed in range(2000) for episode in moments(setup, seed) if wanted(episode))


@pytest.mark.parametrize("key", TABLES)
def test_the_actions_reach_each_legal_move_once_and_nothing_else(key):
    for episode in moments(setup_of(key), 1):
        decision, game = episode.decision, episode.game
        assert np.flatnonzero(shown(episode, max(decision.seat, 0))[1]).tolist() == decision.legal()
        if decision.begun:
            assert len(decision.legal()) > 1
        elif not game.over:
            assert Counter(moves_under(decision)) == Counter(game.legal_moves(game.mover))


@pytest.mark.parametrize("name", AS_WRITTEN)
@pytest.mark.slow
def test_every_seat_count_and_option_stays_within_its_bounds(name):
    for setup in setups_of(find_game(name), max_turns=40):
        highs = np.array(encoding_of(setup).highs)
        for number, episode in enumerate(moments(setup, 2)):
            assert (np.array(shown(episode, number % setup.players)[0]) <= highs).all()


@pytest.mark.parametrize("key", TABLES)
def test_the_zones_blocks_say_what_the_view_knows(key):
    setup = setup_of(key)
    cards = list(dict.fromkeys(setup.cards))
    for number, episode in enumerate(moments(setup, 3)):
        if number % 5:
            continue
        seat = number // 5 % setup.players
        view = episode.game.view(seat)
        blocks, knowledge, in_series = observed(view), view.knowledge, {}
        for name, zone in view.zones.items():
            family, places = zone.family, knowledge.zones.get(name, [])[::-1]
            label = family.name + ("" if zone.owner is None else f":+{(zone.owner - seat) % setup.players}")
            known = [knowledge.known(place) for place in places]
            if family.grows:
                assert blocks[f"{label}/sizes"][zone.number - 1] == len(zone)
                in_series.setdefault(label, []).extend((card, zone.number) for card in known)
                continue
            label += f":{zone.number}" if zone.number else ""
            assert blocks[f"{label}/size"] == [min(len(zone), 255)]
            assert blocks[f"{label}/known"] == [known.count(card) for card in cards]
            if not zone.visible:
                masks = [knowledge.possible(place) for place in places if knowledge.known(place) is None]
                counts = [sum(mask >> card.index & 1 for mask in masks) for card in cards]
                assert blocks[f"{label}/possible"] == [min(count, 255) for count in counts]
            if family.shape == "pile":
                depths = [known.index(card) + 1 if card in known else 0 for card in cards]
                assert blocks[f"{label}/top"] == [card in known[:1] for card in cards]
                assert blocks[f"{label}/depth"] == [min(depth, 255) for depth in depths]
            if family.shape == "line":
                masks = [knowledge.possible(place) for place in places[::-1]] + [0] * (family.most - len(zone))
                assert blocks[f"{label}/places"] == [mask >> card.index & 1 for mask in masks for card in cards]
        for dice in view.dice.values():
            label = dice.family.name + ("" if dice.owner is None else f":+{(dice.owner - seat) % setup.players}")
            assert blocks[f"{label}/size"] == [len(dice)]
            assert blocks[f"{label}/known"] == [dice.showing.count(face) for face in dict.fromkeys(dice.family.faces)]
        for label, laid in in_series.items():
            for column, card in enumerate(cards):
                numbers = [number for number in blocks[f"{label}/where"][column :: len(cards)] if number]
                assert numbers == sorted(number for other, number in laid if other is card)
                assert blocks[f"{label}/known"][column] == len(numbers)


@pytest.mark.parametrize("key", TABLES)
@pytest.mark.slow
def test_no_observation_or_mask_gives_a_hidden_card_away(key):
    setup, seen = setup_of(key, 25), []

    def the_observation(view):
        if view.seat is not None:
            seen.append(written(view))
            return seen[-1]
        return None

    for seed in range(60):
        CheckedGame(setup, seed, 0.4, [the_observation]).run()
        if len(seen) >= 12:
            break
    assert len(seen) >= 12


@pytest.mark.parametrize("key", TABLES)
def test_an_episode_shows_a_seat_the_same_in_a_game_that_it_cannot_tell_apart(key):
    differed = 0
    for number, episode in enumerate(moments(setup_of(key, 12), 4)):
        seat, other = number % episode.game.players, (number + 1) % episode.game.players
        twin = resumed(episode.encoding, episode.game.sample(seat, number), episode.begun(seat))
        assert shown(twin, seat) == shown(episode, seat)
        differed += shown(twin, other)[0] != shown(episode, other)[0]
    assert differed or episode.game.players == 1


@pytest.mark.parametrize("seed", range(30))
def test_possible_cards_are_counted_however_many_copies_each_has(seed):
    random = Random(seed)
    kinds = STANDARD.cards[: random.randint(1, 53)]
    cards = [card for card in kinds for _ in range(random.choices([1, 2, 3, 9, 70], [2 * seed, 8, 4, 1, 0.3])[0])]
    bits, family = CardBits(STANDARD, cards), setup_of("heaps").families["deck"]
    masks = [bits.mask(random.getrandbits(len(cards)) & random.getrandbits(len(cards))) for _ in range(4)]
    zone, loose = KnownZone("deck", family, bits.every, []), bits.mask(random.getrandbits(len(cards)))
    for place in random.choices([*masks, bits.known[0]], k=random.choice([5, 900])):
        zone.append(place)
    row = bytearray(b"\7" * (len(kinds) + 2))
    PossibleWriter(bits).write(row, 1, zone, loose)
    unknown = [place & loose for place in zone.places if not place.known()]
    counts = [sum(place.meets(bits.of_card[card.index]) for place in unknown) for card in kinds]
    assert list(row) == [7, *[min(count, 255) for count in counts], 7]


def test_a_card_taken_from_the_discard_is_remembered():
    game = foredeck.new_game("kings-court", seed=1)
    taken = game.view(1).zone("discard").cards[0].text
    assert cards_in(game.view(1), "discard/top") == {taken: 1}
    game.play(0, "take 1")
    assert cards_in(game.view(1), "hand:+1/known") == {taken: 1}
    assert taken not in cards_in(game.view(1), "hand:+1/possible") | cards_in(game.view(1), "deck/possible")


def test_a_forced_draw_rules_cards_out_of_all_but_the_card_drawn():
    setup = setup_of("merchants-contract", 2)
    game = reached(setup, lambda episode: episode.game.history == [(0, "draw")]).game
    assert set(cards_in(game.view(1), "hand:+1/possible").values()) == {1, 6}


def test_a_deck_builder_knows_how_many_copies_its_deck_has():
    counts = set()
    for episode in moments(setup_of("saltmarket", 30), 1):
        game = episode.game
        view = game.view(0)
        own, other = [
            Counter(cards_in(view, f"deck:+{seat}/copies")) + Counter(cards_in(view, f"deck:+{seat}/known"))
            for seat in (0, 1)
        ]
        assert own == Counter(card.text for card in game.deck[0].cards)
        assert other >= Counter(card.text for card in game.deck[1].cards)  # some may be in its hand
        counts |= set(cards_in(view, "deck:+0/copies").values())
    assert len(counts) > 3


def test_counters_and_memos_are_exact_however_wide():
    game = foredeck.new_game("kings-court", 3, 1, {"ante": 50, "purse": 9000}, carry=[{"coins": 1284}, {}, {}])
    blocks = observed(game.view(2))
    assert blocks["counter/coins:+1"] == [0, 0, 0, 0, 0, 0, 1, 2, 3, 4]
    assert blocks["counter/coins:+0"][-4:] == [8, 9, 5, 0]
    assert blocks["memo/stake:p1"][-3:] == [0, 5, 1]
    assert (blocks["seat"], blocks["active"], blocks["to_move"]) == ([0, 0, 1], [0, 1, 0], [0, 1, 0])
    assert blocks["turn"] == [1, 255, 1]
    assert blocks["step"].index(1) == list(game.setup.box.steps).index("draw")


def test_a_wide_number_is_spelt_in_digits_and_only_its_seat_sees_them():
    game = foredeck.new_game(Auction, seed=1)
    encoding = encoding_of(game.setup)
    episode, names = Episode(encoding, game), encoding.action_names
    others = shown(episode, 1)[0]

    def chosen(seat):
        return [names[action] for action in np.flatnonzero(shown(episode, seat)[0][encoding.blocks["chosen"]])]

    episode.act(names.index("bid 1###"))  # counted from -20
    assert chosen(0) == ["bid 1###", "bid #2##", "bid ##2#"]
    assert [names[action] for action in episode.decision.legal()] == ["bid ###0", "bid ###7"]
    assert shown(episode, 1)[0] == others
    episode.act(names.index("bid ###7"))
    assert game.history == [(0, "bid 1207")]
    assert (len(chosen(0)), chosen(1)) == (4, [])


def test_seats_are_counted_from_the_mover():
    episode = reached(setup_of("elements-for-eight"), lambda episode: episode.decision.seat == 6)
    move = next(move for move in episode.decision.moves if move.seat == 1)
    assert episode.encoding.action_names[episode.decision.toward(move)] == f"seek {move.card} +3"


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda episode: pickle.loads(pickle.dumps(episode))])
def test_a_copy_goes_on_from_the_middle_of_a_move(copier):
    episode = reached(setup_of("gold-hoarders"), lambda episode: episode.decision.begun)
    twin, seat, before = copier(episode), episode.decision.seat, episode.decision.legal()
    assert (shown(twin, seat)[0], twin.decision.legal()) == (shown(episode, seat)[0], before)
    twin.act(before[0])
    assert episode.decision.legal() == before


def test_a_move_outside_its_declared_range_is_the_rules_fault():
    with pytest.raises(RulesFault, match="The move bid 12345 has no action"):
        encoding_of(setup_of("auction")).actions.spell(0, BID.of(12345))


def test_an_agent_at_the_table_observes_what_it_would_in_training():
    class Parrot(Agent):
        def act(self, observation):
            seat = episode.decision.seat
            assert observation["observation"].tobytes() == shown(episode, seat)[0]
            assert observation["action_mask"].tobytes() == shown(episode, seat)[1]
            episode.act(action := random.choice(np.flatnonzero(observation["action_mask"])))
            return action

    random, game = Random(1), foredeck.new_game(Auction, seed=1)
    episode = Episode(encoding_of(game.setup), game)
    while not game.over:
        assert Parrot().choose(game.view(game.mover)).text == game.history[-1][1]


def test_the_layout_does_not_depend_on_the_turn_limit():
    assert len({encoding_of(setup_of("kings-court", turns)).fingerprint for turns in (1, 1000, 10**6)}) == 1


def test_the_documented_layouts_have_not_changed():
    """Trained agents depend on these. If one must change, raise VERSION and rewrite the table."""
    page = (EXAMPLES.parent / "docs" / "agents.md").read_text(encoding="utf-8")
    for name in AS_WRITTEN:
        encoding = encoding_of(find_game(name).setup())
        assert f"| {name} | {len(encoding.action_names)} | {len(encoding.highs):,} | `{encoding.fingerprint}` |" in page
