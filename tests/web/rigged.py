"""A real server whose deals, pauses and limits a test sets, through files: `python rigged.py FOLDER`."""

import json
import sys
from pathlib import Path


def main(folder):
    from foredeck.catalog.shelf import find_game, list_games
    from foredeck.web.config import Config, Deal, Pauses
    from foredeck.web.limits import Limits
    from foredeck.web.server import run

    rig = json.loads((folder / "rig.json").read_text())

    def deal():
        file = folder / "deal.json"
        return Deal(**json.loads(file.read_text())) if file.exists() else Deal()

    def ready(doors):
        if rig["largest_file"]:  # a write past this size fails, as on a full disk
            import resource

            resource.setrlimit(resource.RLIMIT_FSIZE, (rig["largest_file"], resource.RLIM_INFINITY))
        print(doors.port, flush=True)

    bot = dict.fromkeys(Pauses().bot, rig["pause"])
    config = Config(
        [find_game(name) for name in rig["games"] or list_games()],
        folder / "rooms.db",
        port=rig["port"],
        share=rig["share"],
        url=rig["url"],
        bots=rig["bots"],
        limits=Limits(**rig["limits"]),
        pauses=Pauses() if rig["pause"] is None else Pauses(bot, rig["formality"], rig["veiled"]),
        addresses=lambda: rig["addresses"],
        deal=deal,
        bot_seed=1,
        simulations=rig["simulations"],
        own_tables=rig["own_tables"],
    )
    run(config, ready)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
