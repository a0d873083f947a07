import tomllib
from pathlib import Path

LOCK = tomllib.loads((Path(__file__).parents[2] / "uv.lock").read_text("utf-8"))


def test_the_lock_names_only_the_public_index():
    """uv writes a developer's own mirror into the lock, where nobody else can reach it."""
    for package in LOCK["package"]:
        if package["name"] != "foredeck":
            assert package["source"] == {"registry": "https://pypi.org/simple"}, package["name"]
