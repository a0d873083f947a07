import json

import pytest

from foredeck.engine.build import mode
from tests.terminal.driver import PATIENCE


@pytest.mark.parametrize("command", [["simulate"], ["playtest", "--ladder=0", "--jobs=1"]], ids=lambda words: words[0])
def test_a_command_that_is_run_for_its_speed_says_when_it_is_uncompiled(cli, command):
    process = cli.start(*command, "smugglers-cove", "--games=1", "--seed=1", "--json")
    out, said = process.communicate(timeout=PATIENCE)
    assert json.loads(out)
    assert said.count("uncompiled") == (mode() == "plain")
