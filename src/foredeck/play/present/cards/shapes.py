"""A drawing is a tree of HTML or SVG elements. A designer's words are only ever its leaves, so they stay text."""

from typing_extensions import TypedDict


class Shape(TypedDict):
    tag: str
    attributes: dict[str, str]  # an `href` is "#" and an icon's name
    children: "list[Shape | str]"


def shape(tag: str, kind: str = "", *children: Shape | str | None, **attributes: object) -> Shape:
    """`kind` is its class. Children and attributes that are None are left out."""
    given = {"class": kind or None, **attributes}
    return {
        "tag": tag,
        "attributes": {name: str(value) for name, value in given.items() if value is not None},
        "children": [child for child in children if child is not None],
    }
