"""Which face each card of a game has."""

import re
from base64 import b64encode
from collections.abc import Callable

from foredeck.catalog.assets import PictureFile
from foredeck.catalog.shelf import Entry
from foredeck.engine import Card
from foredeck.engine.standard import STANDARD
from foredeck.games.kit.layout import Layout
from foredeck.language import wording_of
from foredeck.play.present.cards.contents import Contents, contents_of
from foredeck.play.present.cards.faces import face
from foredeck.play.present.cards.pictures import pictured
from foredeck.play.present.cards.shapes import Shape

# A host reads the pictures. They travel inside the drawings, so a table needs no address for them.
Pictures = Callable[[Entry, Card], PictureFile | None]

SVG = "image/svg+xml"
WIDE = 1.2  # times its height


def layout_of(entry: Entry) -> Layout:
    return entry.part("layout") or Layout()


def own_contents(entry: Entry, card: Card) -> Contents | None:
    """None for a card that has a picture in the layout, or a file in static/art/cards."""
    if card.pack is STANDARD or card.text in layout_of(entry).pictures:
        return None
    contents, note = contents_of(card.pack)[card], wording_of(entry).cards.get(card.text, "")
    return contents._replace(text=f"{contents.text}\n{note}".strip())


def with_picture(contents: Contents, picture: PictureFile | None) -> Contents:
    if picture is None:
        return contents
    address, (width, height) = _address(picture.media_type, picture.data), _size_of(picture)
    if picture.media_type == SVG:
        # Opened by itself, an SVG may run scripts and fetch files. As an image inside another, it never can.
        image = f'<image width="{width}" height="{height}" href="{address}"/>'
        frame = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{image}</svg>'
        address = _address(SVG, frame.encode())
    # A photograph or a wide picture fills its window. Any other may be an emblem, which must not be cropped.
    return contents._replace(picture=address, fills=picture.media_type == "image/jpeg" or width >= WIDE * height)


def _size_of(picture: PictureFile) -> tuple[int, int]:
    """Where its first bytes do not say, it counts as square."""
    if picture.media_type == "image/png":
        return int.from_bytes(picture.data[16:20]), int.from_bytes(picture.data[20:24])
    box = re.search(rb"viewBox=.[-\d.]+[ ,]+[-\d.]+[ ,]+([1-9]\d{0,8})[\d.]*[ ,]+([1-9]\d{0,8})", picture.data[:4000])
    return (int(box[1]), int(box[2])) if box else (100, 100)


def _address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def drawing_of(entry: Entry, card: Card, pictures: Pictures) -> Shape | None:
    """None for a card that has a file."""
    if contents := own_contents(entry, card):
        return face(with_picture(contents, pictures(entry, card)))
    picture = layout_of(entry).pictures.get(card.text)
    return pictured(picture) if picture else None
