"""Games with no layout, on a phone: cards from a sheet, dice, hands in order and a patience."""

import random
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE, SIDEWAYS
from tests.web.serving import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
GAMES = ["saltmarket", "beacons", "stepping_stones", "liars_dice", "leduc_poker", "rock_pool"]
OTHERS = sorted((Path(__file__).parent / "games").glob("*.py"))
MASQUERADE, DRAFT = (Path(__file__).parents[1] / f"language/{name}.py" for name in ("masquerade", "draft"))
SOLO = ("stepping-stones", "ladders")
CHOICES = ":is(.felt, .hand) .target.lit:not(.picked), .actions [data-move]"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Path(shutil.copytree(EXAMPLES, tmp_path_factory.mktemp("desk") / "examples"))


@pytest.fixture(scope="module")
def server(desk):
    files = [*[desk / f"{game}.py" for game in GAMES], *OTHERS, MASQUERADE, DRAFT]
    with Server(desk.parent, games=[*map(str, files)]) as running:
        yield running


def sit(device, game):
    ann = device(PHONE).sit(game, bots=[] if game in SOLO else ["random"])
    return ann, ann.table()


def last_move(ann):
    return ann.page.evaluate("probe.sent.findLast((it) => it.move)?.move")


def tap_a_move(ann, table, dice):
    """As somebody does who knows no rule, and touches whatever is lit."""
    sent = f"probe.sent.some((it) => it.move && it.question === {table['question']['id']!r})"
    for _ in range(6):
        choices = ann.page.locator(CHOICES)
        choices.nth(dice.randrange(choices.count())).tap()
        if ann.page.evaluate(sent):
            return ann.table()
        assert not ann.probe("faults()")
    raise AssertionError("What is lit makes no move")


@pytest.mark.long
@pytest.mark.parametrize("game", [*[game.replace("_", "-") for game in GAMES], *[file.stem for file in OTHERS]])
def test_a_game_is_tapped_to_its_end_on_a_phone_that_is_turned(device, game):
    ann, dice = device(PHONE), random.Random(1)
    options = {"max_turns": 10} if game == "saltmarket" else {}
    table = ann.sit(game, bots=[] if game in SOLO else ["random"], options=options).table()
    ann.audit()
    while not table["ending"]:
        ann.page.set_viewport_size(dice.choice([PHONE, SIDEWAYS]))
        table = tap_a_move(ann, ann.table(), dice)
    ann.audit()


def test_a_market_is_stacked_and_a_card_is_enlarged_and_read_in_full(device):
    ann, _ = sit(device, "saltmarket")
    expect(ann.page.locator(".market .card[data-copies]")).to_have_count(10)
    assert not ann.page.locator(".felt[data-more]").count()
    ann.page.locator('.market .card[data-card="Rag-Picker"]').click(button="right")
    expect(ann.page.locator(".close-up .stand")).to_contain_text("scrap a card")
    assert "scrap a card" in ann.focused()
    assert ann.page.locator(".close-up .stand img").evaluate("(img) => img.decode().then(() => img.naturalWidth)")
    ann.audit()
    ann.page.keyboard.press("z")
    expect(ann.page.locator(".close-up")).to_have_count(0)


def test_what_is_told_of_a_place_is_shown_and_a_game_together_ends_as_one(device):
    ann, table = sit(device, "beacons")
    assert not ann.page.locator(".hand [data-card]").count()
    ann.touch('[data-thing="seat:1"]')
    ann.touch(".actions [data-move]")
    table = ann.table()
    assert last_move(ann).startswith("signal")
    expect(ann.page.locator(".seat .facts").first).to_be_visible()
    while not table["ending"]:
        ann.play(table, table["question"]["moves"][0], "command")
        table = ann.table()
    assert not table["ending"]["winners"]
    expect(ann.page.locator(".result h2")).to_contain_text("Lost together")
    ann.open("/my-games")
    expect(ann.page.locator("main")).to_contain_text(f"with a score of {table['ending']['scores'][0]:g}")


def test_a_draft_for_four_keeps_ones_own_cards_in_sight(device):
    ann = device(PHONE).sit("draft", bots=["random"] * 3)
    table = tap_a_move(ann, ann.table(), random.Random(1))
    ann.play(table, table["question"]["moves"][0], "command")
    ann.table()
    expect(ann.page.locator('[data-zone="basket:p1"] .card').first).to_be_in_viewport(ratio=1)
    assert not ann.page.locator(".felt[data-more]").count()


def test_the_last_move_is_told_with_its_players_move_before(device):
    ann, table = sit(device, "masquerade")
    ann.play(table, "choose p2", "command")
    ann.play(ann.table(), "guess QS", "command")
    expect(ann.page.locator(".dock .last")).to_have_text(re.compile(r"^You chose Bosun\..* You guessed the Queen"))


def test_a_bid_is_put_together_and_only_ones_own_dice_show(device):
    ann, _ = sit(device, "liars-dice")
    expect(ann.page.locator(".hand .die")).to_have_count(3)
    expect(ann.page.locator(".seat .cup")).to_be_visible()
    assert not ann.page.locator(".seat .die").count()
    ann.touch('.chooser [aria-label^="Higher"]')
    ann.touch(".chooser .values button:nth-of-type(5)")
    ann.touch(".chooser [data-move]")
    ann.table()
    assert last_move(ann) == "bid 2 fives"


def test_a_guess_among_every_card_of_the_pack_leaves_the_table_in_sight(device):
    ann = device(PHONE).sit("masquerade")
    ann.play(ann.table(), "choose p2")
    assert len(ann.table()["question"]["moves"]) == 52
    assert ann.page.locator(".felt").bounding_box()["height"] > 100
    last = ann.page.locator(".chooser [data-move]").last
    move = last.get_attribute("data-move")
    last.tap()
    ann.table()
    assert last_move(ann) == move


def test_a_card_keeps_its_lettering_in_the_picture_of_how_the_game_ended(device):
    ann, dice = device(PHONE), random.Random(1)
    table = ann.sit("rock-pool", bots=["random"], options={"max_turns": 1}).table()
    while not table["ending"]:
        table = tap_a_move(ann, table, dice)
    corner = ann.page.locator(".contest .card .lead b").first
    expect(corner).to_have_css("grid-row-start", "auto")
    expect(corner).to_have_css("display", "block")


def test_a_saved_sheet_is_dealt_and_its_text_and_picture_run_no_script(device, desk):
    ann, _ = sit(device, "rock-pool")
    sheet, markup = desk / "rock_pool/cards.csv", "<img src=x onerror=window.ran=1>"
    header = "Name,Copies,Size,Bite,Points,Again,Text,Picture\n"
    svg = '<svg xmlns="http://www.w3.org/2000/svg" onload="top.ran=1"><script>top.ran=1</script></svg>'
    sheet.with_name("eel.svg").write_text(svg)
    before = sheet.read_bytes()
    try:
        sheet.write_text(f"{header}Eel,lots,1,1,1,,,\n")
        expect(ann.page.locator(".draft")).to_contain_text("row 2", ignore_case=True)
        sheet.write_text(f"{header}Eel,20,1,1,1,,{markup},eel.svg\n")
        ann.button("Deal again").tap()
        expect(ann.page.locator(".hand .card-text").first).to_have_text(markup)
    finally:
        sheet.write_bytes(before)
    expect(ann.page.locator(".hand img").first).to_be_attached()
    assert ann.page.evaluate("window.ran") is None
