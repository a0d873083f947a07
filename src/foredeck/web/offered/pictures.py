"""Cards' pictures, made no larger than they will be seen. An artist's files would take minutes to reach a phone."""

from contextlib import suppress
from functools import lru_cache, partial
from io import BytesIO
from pathlib import Path

from foredeck.catalog.assets import PictureFile
from foredeck.catalog.game_files import picture_of
from foredeck.catalog.shelf import Entry
from foredeck.engine import Card
from foredeck.play.present.cards.drawings import SVG, Pictures

FOR_SCREENS, FOR_PAPER = 720, 1200  # pixels, on the longer side
SMALL = 60_000  # bytes


def fitted_pictures(pixels: int, kept: Path | None = None) -> Pictures:
    """`kept` is the folder of pictures that earlier versions of a game had."""
    return partial(_fitted, pixels, kept)


def _fitted(pixels: int, kept: Path | None, entry: Entry, card: Card) -> PictureFile | None:
    picture = picture_of(entry, card, kept)
    if picture is None or picture.media_type == SVG or len(picture.data) <= SMALL:
        return picture
    return _shrunk(picture, pixels)


@lru_cache(maxsize=64)
def _shrunk(picture: PictureFile, pixels: int) -> PictureFile:
    from PIL import Image, ImageOps

    with suppress(OSError, ValueError, Image.DecompressionBombError):  # a browser may yet make something of it
        image, out = Image.open(BytesIO(picture.data)), BytesIO()
        image.thumbnail((pixels, pixels))
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        if upright.getchannel("A").getextrema()[0] == 255:
            upright.convert("RGB").save(out, "JPEG", quality=85)
            return PictureFile(out.getvalue(), "image/jpeg")
        upright.save(out, "WEBP", quality=85, method=0)
        return PictureFile(out.getvalue(), "image/webp")
    return picture
