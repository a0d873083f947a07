"""Drawings and the client's files, written into a page that needs nothing beside it."""

import re
from base64 import b64encode
from pathlib import Path

from markupsafe import Markup, escape

from foredeck.play.present.cards.shapes import Shape

STATIC = Path(__file__).parents[1] / "static"


def data_address(path: str, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode((STATIC / path).read_bytes()).decode()}"


def table_styles() -> Markup:
    """With their fonts, and without the wood and the felt."""
    text = "\n".join((STATIC / "css" / name).read_text("utf-8") for name in ("base.css", "cards.css", "faces.css"))
    text = re.sub(r'url\("\.\./art/.*?"\)', "none", text)
    return Markup(re.sub(r'url\("\.\./(.*?)"\)', lambda font: f'url("{data_address(font[1], "font/woff2")}")', text))


class Writer:
    """Each picture and icon is written once, however many cards show it."""

    def __init__(self) -> None:
        self.photos: dict[str, int] = {}
        self._icons: set[str] = set()

    def html(self, shape: Shape | str) -> Markup:
        if isinstance(shape, str):
            return escape(shape)
        tag, attributes = shape["tag"], shape["attributes"]
        if tag == "img":
            number = self.photos.setdefault(attributes["src"], len(self.photos))
            tag, attributes = "span", {"class": f"photo photo-{number} {attributes.get('class', '')}"}
        if tag == "use":
            self._icons.add(attributes["href"].removeprefix("#"))
        written = Markup().join(Markup(' {}="{}"').format(*pair) for pair in attributes.items())
        return Markup("<{0}{1}>{2}</{0}>").format(tag, written, Markup().join(map(self.html, shape["children"])))

    def icons(self) -> Markup:
        symbols = re.finditer(r'<symbol id="(.*?)".*?</symbol>', (STATIC / "art/icons.svg").read_text("utf-8"))
        return Markup("".join(symbol[0] for symbol in symbols if symbol[1] in self._icons))
