"""Every game can be played to its end in each way alone, and heard."""

import json
import re
from collections import Counter
from itertools import cycle

import pytest

from tests.browser.devices import DESKTOP, NODE_MODULES, PHONE, SIDEWAYS
from tests.browser.tables import SHORT, short_deal
from tests.web.serving import Server

READER = NODE_MODULES / "@guidepup/virtual-screen-reader/lib/esm/index.browser.js"

SUMMED_UP = re.compile(r"\w+ (could not play, and )?drew [^.]*\.")


@pytest.mark.parametrize("game", SHORT)
def test_a_game_is_tapped_to_its_end_on_a_phone_that_is_turned_at_every_move(device, server, game):
    """So every question is checked both upright and sideways, and answered in each by turns."""
    ann = device(PHONE).sit(game, short_deal(game), options=SHORT[game])
    for size in cycle([SIDEWAYS, PHONE]):
        ann.table()
        ann.page.set_viewport_size(size)
        if ending := (table := ann.table())["ending"]:
            break
        ann.play(table, ann.choose(table))
    assert ending["winners"]
    assert ending["text"] in ann.page.locator(".result").inner_text()
    winners = ann.page.locator(".contest").last.locator(".won")
    assert winners.count() == len(ending["winners"])
    shown = ann.page.locator(".seat .player .card, .hand .card").evaluate_all("all => all.map(it => it.dataset.card)")
    held = [card for zone in ending["zones"] if zone["family"] in ("hand", "bag") for card in zone["cards"]]
    assert sorted(shown) == sorted(held)


def test_enter_answers_a_question_that_has_been_said_while_cards_still_travel(device):
    ann = device(reducedMotion=False).sit("smugglers-cove", pace="slow")
    first = ann.table()["question"]["id"]
    ann.until("probe.tables.at(-1).scene.to_move.length === 1")
    assert "Pick a piece." in ann.said(lambda: ann.press(".hand button"))
    ann.page.keyboard.press("Enter")
    assert ann.until("probe.sent.filter((it) => it.move)[1]")["question"] != first


def test_enter_on_a_hand_that_was_empty_goes_to_its_first_card(device):
    ann = device().sit("smugglers-cove")
    ann.table()
    ann.page.locator(".hand").focus()
    ann.page.keyboard.press("Enter")
    assert ann.page.locator(".hand button:focus").count() == 1
    assert not ann.probe("sent.filter((it) => it.move)")


def test_a_designers_game_is_played_to_its_end(device, tmp_path):
    with Server(tmp_path, games=[str(NODE_MODULES.parent / "examples/whist.py")]) as server:
        ann = device(PHONE, server=server).sit("whist", options={"goal": 1})
        ann.table()
        ann.audit()
        assert ann.finish()["ending"]["winners"] in ([0, 2], [1, 3])
        ann.page.close()


@pytest.mark.parametrize("game", ["kings-court", "smugglers-cove"])
@pytest.mark.long
def test_focus_is_kept_while_cards_travel_and_sounds_play(device, server, game):
    ann = device(reducedMotion=False, sounds=True)
    ann.sit(game, short_deal(game), options=SHORT[game], pace="quick")
    assert ann.finish("keys")["ending"]["winners"]


@pytest.mark.parametrize("game", SHORT)
def test_a_screen_reader_hears_a_whole_typed_game_once_and_in_order(device, server, game):
    server.deal(seed=short_deal(game))
    ann = device()
    ann.page.route("**/reader.js", lambda route: route.fulfill(path=READER, content_type="text/javascript"))
    ann.open("/join")
    ann.page.evaluate(
        """async (plan) => {
            window.reader = (await import("/reader.js")).virtual;
            await reader.start({ container: document.body });
            await (await import("/static/js/api.js")).openRoom(plan);
        }""",
        {"game": game, "options": SHORT[game]},
    )
    ann.finish("command")

    tables = ann.probe("tables")
    for beat in [beat for table in tables for beat in table["beats"]]:
        for line in (line for line in beat["lines"] if line["kind"] != "aside"):
            assert (line["text"] in beat["speech"]) == (beat["number"] > 0 or line["kind"] != "ruling")
    numbers = [beat["number"] for table in tables for beat in table["beats"]]
    assert numbers == list(range(len(numbers)))

    ann.until("probe.spoken.at(-1).includes('Rematch')")
    phrases = ann.page.evaluate("reader.spokenPhraseLog()")
    heard = [phrase.removeprefix("polite: ") for phrase in phrases if phrase.startswith(("polite: ", "assertive: "))]
    rest, asked = " ".join(heard), {}
    for table in tables:
        question = (table["question"] or {}).get("id")
        # Draws may be summed up, as test_speech.py shows.
        for beat in [beat for beat in table["beats"] if not SUMMED_UP.fullmatch(beat["speech"])]:
            _, found, rest = rest.partition(beat["speech"])
            assert found, beat["speech"]
        if question and not table["question"]["automatic"] and question not in asked:
            asked[question] = table["scene"]["prompt"]
            _, found, rest = rest.partition(asked[question])
            assert found, asked[question]
    for prompt, times in Counter(asked.values()).items():
        assert sum(each.removesuffix(" G for choices.").endswith(prompt) for each in heard) == times
    assert not set("".join(heard)) & set("♣♦♥♠")
    log = ann.page.get_by_role("log").text_content()
    told = [line for table in tables for beat in table["beats"] for line in beat["lines"] if line["kind"] != "aside"]
    assert log.split() == " ".join(line["text"] for line in told).split()


@pytest.mark.parametrize(("game", "size"), list(zip(SHORT, cycle([DESKTOP, PHONE]))), ids=SHORT)
def test_the_guided_game_is_followed_by_keyboard(device, game, size):
    ann = device(size).open()
    ann.press(f'.game:has([href="/rules/{game}"]) .links button')
    ann.table()
    if game == "kings-court":
        ann.audit()
    while not (table := ann.table())["ending"]:
        coach = ann.page.locator(".coach")
        assert coach.text_content() == table["coaching"]["text"]
        ann.until(f"probe.spoken.some((it) => it.includes({json.dumps(table['coaching']['text'])}))")
        assert ann.page.locator(".suggested").count()
        ann.play(table, table["coaching"]["move"], "keys")
    assert table["coaching"]["text"] in ann.until("probe.spoken.find((it) => it.includes('Rematch'))")
