"""Sheets as people save them give the same cards, and a mistake names its cell."""

import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from foredeck import ForedeckError, read_sheet

CLEAN = """Name,Copies,Cost,Weight,Text,Colour,Rare
Old Mill,3,4,1.5,"Draw a card, then discard one.",red,yes
Café Noël,2,0,0.25,"Two lines
of text",#aa0033,no
"Ann, the Bold",1,1200,2,,,
"""
CARDS = [
    ("Old-Mill", "Old Mill", 3, "Draw a card, then discard one.", "red", {"cost": 4, "weight": 1.5, "rare": True}),
    ("Café-Noël", "Café Noël", 2, "Two lines\nof text", "#aa0033", {"cost": 0, "weight": 0.25, "rare": False}),
    ("Ann-the-Bold", "Ann, the Bold", 1, "", "", {"cost": 1200, "weight": 2, "rare": False}),
]
GERMAN = """Meine Karten;;;;;;;;
Name;Entwurf 3;;;;;;;
;;;;;;;;
;CARD NAME ;Qty;COST;Weight;;Description;Color;rare
; Old  Mill;3x;4,00 €;1,5;;Draw a card, then discard one.;Red;WAHR
;;;;;;;;
;# Buildings;;;;;;;
;Café Noël;2;-;0,25;;"Two lines\r\nof text";AA0033;FALSCH
;Ann, the Bold;;1.200;2;;;;
;Total;6;;;;;;
"""
SVG = b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture
def sheet(tmp_path):
    def read(data, name="cards.csv", **how):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_sheet(tmp_path / name, **how)

    return read


def fields(pack):
    return repr([(c.text, c.name, c.copies, c.description, c.colour, dict(c.attributes)) for c in pack.cards])


def workbook(merge=(), **tabs):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        for row in rows:
            tab.append(row)
    for cells in merge:
        tab.merge_cells(cells)
    book.save(data)
    return data.getvalue()


def with_values(data, value):
    """As a spreadsheet program saves it: each formula with its value."""
    source, saved = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(saved, "w") as target:
        for name in source.namelist():
            text = source.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            target.writestr(name, text.replace(b"<v></v>", b"<v>%d</v>" % value))
    return saved.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        CLEAN.replace("é", "e\u0301"),
        GERMAN.encode("cp1252"),
        GERMAN.replace(";", "\t").encode("utf-16"),
        "sep=;\n" + GERMAN,
    ],
    ids=range(7),
)
def test_however_it_is_saved_it_gives_the_same_cards(sheet, data):
    assert fields(sheet(data)) == repr(CARDS)


def test_a_workbook_gives_them_too(sheet):
    rows = [
        ["My cards"],
        [],
        [None, "Card name", "Quantity", "Cost", "Weight", "Card Text", "Color", "Rare"],
        [None, "Old Mill", 3.0, "=2+2", 1.5, "Draw a card, then discard one.", "red", True],
        [None, "Café Noël", "2", None, "0,25", "Two lines\nof text", "#aa0033", False],
        [None, "Ann, the Bold", 1, "1200", 2.0],
        [None, None, None, 0, None, None, None, False],
    ]
    data = workbook(["A1:H1"], Notes=[["Name", "Said"], ["Ann", "Too slow"]], Deck=rows)
    assert fields(sheet(with_values(data, 4), "cards.xlsx")) == repr(CARDS)
    with pytest.raises(ForedeckError, match=r"tab Deck, row 4, column D \(Cost\): Its formula was saved with no value"):
        sheet(data, "cards.xlsx")


def test_a_tab_is_chosen_and_merged_cells_are_shared(sheet):
    rows = [["Name", "Type", "Weight"], ["Axe", "tool", 1.125], ["Saw"]]
    data = workbook(["B2:B3"], Coins=[["Name"], ["Penny"]], Tools=rows)
    with pytest.raises(ForedeckError, match="on the tabs 'Coins' and 'Tools'"):
        sheet(data, "cards.xlsx")
    cards = sheet(data, "cards.xlsx", tab="tools").cards
    assert [(card.type, card.weight) for card in cards] == [("tool", 1.125), ("tool", 0)]


def test_headings_become_attributes_ranks_and_suits(sheet):
    pack = sheet("#,Title,Victory Points,Class,Suit,Rank,Effect\n1,龍,2,a,Moons,3,fly\n2,b,,,Suns,,\n3,b,,,Suns,,\n")
    dragon, other = pack.cards
    assert (dragon.victory_points, dragon.class_, dragon.rank, pack.suits[other.suit]) == (2, "a", 3, "Suns")
    assert (dragon.effect, dragon.description, pack.copies) == ("fly", "fly", [dragon, other, other])
    assert [len(sheet(f"Name,Qty\nA,2\nB,3\n{last}").cards) for last in (",5", "Sum,5", "Sum,1")] == [2, 2, 3]
    assert sheet("Name,#\nA,4\nB,2\nC,2").cards[0].copies == 4
    assert [card.cost for card in sheet("Name,Cost\nA,1\nB,X", as_text=["Cost"]).cards] == ["1", "X"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('Title\n\nName,Text,Cost\nA,"x\ny",1\nB,,2\nC,,3o', r"row 6, column C \(Cost\): '3o' is not a number"),
        ("Name,Qty\nA,1.5", r"row 2, column B \(Qty\): '1.5' should be a whole number"),
        ("Name,Qty\nA,-1", "row 2, column B .* from 0"),
        ("Name;Cost\nA;1.500", "row 2, column B .* could be 1500 or 1.5"),
        ("Name,Cost\nA,#REF!", "row 2, column B .* error #REF!"),
        ("Name,Cost\n,1\nB,2", "row 2, column A .* no name"),
        ("Name,Cost\nB,2\n,1", "row 3, column A .* no name"),
        ("Name,Qty\nTreasures,\nB,2", "row 2, column B .* has only a name"),
        ("Name,Cost\nOld Mill,1\nold-mill,2", "row 3, column A .* another card is called 'Old Mill', in A2"),
        ("Name,Text\nA,Draw, then discard", "row 2, column C: 'then discard' has no heading"),
        ('Name,Text\nA,"Draw\nB,Go', "row 2: a cell opens with a quote mark"),
        ("Name,Cost,cost\nA,1,2", "row 1, column C .* column B is called cost too"),
        ("Name,Index\nA,1", "row 1, column B .* card.index is something that Foredeck keeps"),
        ("Name,Text,Description\nA,b,c", "row 1, column C .* column B already gives a card's description"),
        ("Name,Rank\nA,Captain", "row 2, column B .* another heading"),
        ("Name,Colour\nA,url(x)", "row 2, column B .* not a colour"),
        ("Name,Image\nA,mil.svg", r"row 2, column B .* no file mil.svg .* Did you mean mill.svg\?"),
        ("Name,Image\nA,cards.csv", "row 2, column B .* not a PNG"),
        *[
            (f"Name,Image\nA,{place}", "row 2, column B .* not in the game's folder")
            for place in ("../mill.svg", "/mill.svg", "C:\\mill.svg", "https://example.org/mill.svg", "\\\\pc\\a.png")
        ],
        ("Cost\n1", "no column headed Name"),
        ("Name,Cost\n", "no cards under its headings"),
        ("", "is empty"),
        ("Name,Qty\nA,9000\nB,9000", "too many cards"),
        pytest.param("Name\n" + "A\n" * 6000, "up to 5,000 rows", id="long"),
        ("PK\x03\x04", "damaged"),
    ],
)
def test_a_mistake_is_named(sheet, tmp_path, text, message):
    (tmp_path / "mill.svg").write_bytes(SVG)
    with pytest.raises(ForedeckError, match=message):
        sheet(text)


def test_a_link_does_not_lead_out_of_the_folder(sheet, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "private.svg").write_bytes(SVG)
    (tmp_path / "game/mill.svg").symlink_to(tmp_path / "private.svg")
    with pytest.raises(ForedeckError, match="leads out of the game's folder"):
        sheet("Name,Image\nA,mill.svg", "game/cards.csv")


def test_reading_a_csv_file_needs_no_heavy_library():
    program = "import sys, foredeck; foredeck.read_sheet('examples/saltmarket/cards.csv'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "pydantic", "openpyxl"}.isdisjoint(loaded)
