"""A trained bot on an exported site, where there is no NumPy."""

import pytest

from foredeck import Record, new_game
from foredeck.catalog.shelf import find_game
from foredeck.engine.standard import STANDARD
from tests.bots.training import opinionated, write
from tests.browser.sites import FileHost, Visitor, export_rigged
from tests.web.test_own import SNAP


@pytest.mark.long
def test_medium_plays_by_the_file_that_was_exported_with_its_game(browser, tmp_path):
    rules = tmp_path / "snap.py"
    rules.write_text(SNAP.replace("hand, 3)", "hand, 6)"))
    model = opinionated(new_game(rules).setup)
    model.layers["scores"][:, -1] = range(0, 52 * 50, 50)  # it plays whichever card is last in the pack
    write(model)
    export_rigged([find_game(rules)], tmp_path / "site")
    host = FileHost(tmp_path / "site")
    ann = Visitor(browser, host)
    try:
        ann.context.set_default_timeout(400_000)
        ann.open().sit("snap", 1, bots=["medium"]).finish("command")
        record = Record.from_json(ann.saved(ann.page.locator(".result a[download]")), entry=find_game(rules))
    finally:
        ann.context.close()
        host.stop()
    played = [STANDARD[move.split()[1]].index for seat, move in record.moves if record.table["bots"][seat]]
    assert len(played) >= 5
    assert played == sorted(played, reverse=True)
    assert not ann.errors
