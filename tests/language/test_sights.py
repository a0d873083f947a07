"""Whatever is drawn for a seat can be asked for by name, and no answer tells of a hidden card."""

import re
from functools import cache

import pytest

from foredeck.catalog.shelf import entry_of, list_games, new_game
from foredeck.games.kit.layout import Layout
from foredeck.games.kit.voice import rank_and_suit
from foredeck.language import answer, narrate, read
from foredeck.play.present.scenes import scene_of
from tests.language.table_talk import NAMES as TALKERS
from tests.language.table_talk import view_of
from tests.language.tables import EVERYTHING, EXAMPLES, NAMES, random_play

TABLES = {name: (name, 2, {}) for name in list_games()}
TABLES |= {"kings-court": ("kings-court", 3, EVERYTHING), "elements": ("elements", 3, {})}
TABLES |= {name: (EXAMPLES / f"{name}.py", seats, {}) for name, seats in [("go_fish", 2), ("whist", 4)]}
TABLES["unworded"] = (EXAMPLES / "kuhn_poker.py", 2, {})
games = pytest.mark.parametrize("game", TABLES)


@cache
def views(game):
    """Of the first seat and of a spectator, at the deal and at three later moments."""
    moments = [(one.view(0), one.view(None)) for one in random_play(TABLES[game], seed=3, turns=24)]
    return [view for at in (0, len(moments) // 3, len(moments) * 2 // 3, -1) for view in moments[at]]


def told(view, line, names=NAMES):
    meant = read(view, line, names)
    return " ".join(answer(view, meant.name, names, meant.things))


def layout_of(view):
    return entry_of(view.setup).part("layout") or Layout()


def cards_in(text, pack):
    """The cards that some sentences name, in order: "2 and 3 of clubs; 4 of hearts and of spades; a joker"."""
    parts = {card: rank_and_suit(card) for card in pack.cards}
    ranks, suits = ({part[at] for part in parts.values() if part} for at in (0, 1))
    whole = {card.name.lower(): card for card, part in parts.items() if not part}
    found, waiting, last = [], [], []
    for before, word in re.findall(r"(?=\b(\w+)\W+(\w+))", f"so {text}"):
        if word in ranks and before.lower() not in ("unit", "slot"):
            waiting.append(word)
        elif word in suits and before == "of":
            last, waiting = waiting or last[-1:], []
            found += [card for rank in last for card, part in parts.items() if part == (rank, word)]
        elif word not in ("and", "or", "of", "the", "copies"):
            waiting = []
            found += [whole[name] for name in [word.lower().removesuffix("s")] if name in whole]
    return found


def zone_questions(view):
    for zone in scene_of(view, NAMES)["zones"]:
        spot = layout_of(view).spots.get(zone["family"])
        if spot is None or spot.style != "hidden":
            yield zone, f"what is in {zone['label']}?"


@games
def test_every_zone_is_told_with_its_cards_and_its_note_and_no_hidden_card(game):
    for view in views(game):
        pack = view.setup.box.pack
        for zone, question in zone_questions(view):
            said, drawn = told(view, question), {pack[text] for text in zone["cards"] if text}
            note = zone.get("note", "")
            assert note.lower() in said.lower(), question
            assert drawn <= set(cards_in(said, pack)) <= drawn | set(cards_in(note, pack)), (question, said)
            if None in zone["cards"]:
                assert re.search(rf"\b{len(zone['cards'])} (card|piece)", said), (question, said)


@games
def test_every_counter_banner_and_line_of_the_standing_is_told(game):
    for view in views(game):
        scene = scene_of(view, NAMES)
        for counter in scene["counters"]:
            whose = "the" if counter["owner"] is None else f"{NAMES[counter['owner']]}'s"
            said = told(view, f"{whose} {counter['label']}")
            assert f"{counter['label']}: ".lower() in said.lower()
            if isinstance(counter["value"], int) and counter["family"] != "trumps":
                assert said.endswith(f": {counter['value']}."), said
        if banners := layout_of(view).banners:
            assert banners[(view.turn - 1) % len(banners)].note in told(view, f"is it {banners[0].title}?")
        standing = scene["standing"]
        lines = [("", line) for line in [*standing["table"], *standing["own"]]]
        lines += [(NAMES[seat], line) for seat, some in enumerate(standing["seats"]) for line in some]
        for whose, line in lines:
            words = [word for word in re.findall(r"[a-z]{3,}", line.lower()) if word != "the"]
            heard = [told(view, f"how many of the {word} {whose}?") for word in words]
            heard += [told(view, "which turn is it?")] * (words == ["turn"])
            assert any(line.lower() in said.lower() for said in heard), line
        assert scene["prompt"] in told(view, "whose turn is it?")


@games
def test_no_way_of_asking_tells_a_hidden_card(game):
    for view in views(game)[2:6]:
        for zone, question in zone_questions(view):
            if not zone["visible"]:
                known = {view.setup.box.pack[text] for text in zone["cards"] if text}
                for line in (f"top card of {zone['label']}", f"everything buried in {zone['label']}", question):
                    said = told(view, line).replace(zone.get("note", ""), "")
                    assert set(cards_in(said, view.setup.box.pack)) <= known, (line, said)


@pytest.mark.parametrize(
    ("position", "line", "said"),
    [
        ("draw", "the pot", "Pot: 3."),
        ("draw", "what day is it?", "Day: 1."),
        ("draw", "hand limit", "Hand limit 7."),
        ("draw", "Will's units", "Will has no units."),
        ("draw", "Anne's units", "Anne's unit 1: the 8 of clubs, of diamonds and of hearts."),
        ("draw", "the discard pile", "Discard, from the top: 10 of spades, 4 of clubs."),
        ("draw", "top card", "Discard: the 10 of spades on top, of 2 cards."),
        ("contract", "left", "Left contract: the 5 of diamonds."),
        (
            "contract",
            "what's under the left",
            "Left contract, from the top: 5 of diamonds, 9 of spades, 2 of diamonds.",
        ),
        ("contract", "how many are left in the deck", "42 cards in the deck."),
        ("seeking", "how many cards has Will got", "Will holds 2 cards."),
        ("hoard", "high or low?", "High: the higher card digs."),
        ("fish", "the deck", "Pool: 47 cards."),
    ],
)
def test_an_answer_tells_only_what_was_asked(position, line, said):
    assert told(view_of(position), line, TALKERS) == said


@games
def test_a_hand_is_told_in_the_order_that_it_is_shown_in(game):
    for seed in range(8):
        dealt = new_game(TABLES[game][0], TABLES[game][1], seed, TABLES[game][2])
        view, pack = dealt.view(0), dealt.setup.box.pack
        suits = list(dict.fromkeys(card.suit for card in pack.cards))
        by_suit = layout_of(view).sort == "suit"
        hand = view.zone("bag" if game == "smugglers-cove" else "hand", 0).cards
        shown = sorted(set(hand), key=lambda card: (suits.index(card.suit) * by_suit, pack.cards.index(card)))
        assert list(dict.fromkeys(cards_in(told(view, "hand"), pack))) == shown
        deal = " ".join(line.text for line in narrate(dealt.setup, 0, NAMES, dealt.events))
        at_the_deal = cards_in(re.search(r"Your (?:hand|bag): [^.]*", deal)[0], pack)
        assert [card for card in dict.fromkeys(at_the_deal) if card in shown] == shown
