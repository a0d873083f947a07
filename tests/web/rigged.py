"""A real server whose deals, pauses and limits a test sets."""

import json
import os


def main(folder, rig, environment, parent):
    os.environ.update(environment)
    with (folder / "server.log").open("a") as log:
        os.dup2(log.fileno(), 2)

    from foredeck.catalog.shelf import find_game, list_games
    from foredeck.play.settings import Pauses
    from foredeck.web.config import Config, Deal
    from foredeck.web.limits import Limits
    from foredeck.web.server import run

    def deal():
        return Deal(**json.loads((folder / "deal.json").read_text()))

    def ready(listeners):
        if rig["largest_file"]:  # a write past this size fails, as on a full disk
            import resource

            resource.setrlimit(resource.RLIMIT_FSIZE, (rig["largest_file"], resource.RLIM_INFINITY))
        parent.send(listeners.port)

    pauses = {
        "paces": dict.fromkeys(("instant", "quick", "steady", "slow"), rig["pause"]),
        "pauses": Pauses(rig["formality"], {}, rig["thinking"]),
    }
    config = Config(
        [find_game(name) for name in rig["games"] or list_games()],
        folder / "rooms.db",
        port=rig["port"],
        share=rig["share"],
        url=rig["url"],
        bots=rig["bots"],
        limits=Limits(**rig["limits"]),
        addresses=lambda: rig["addresses"],
        deal=deal,
        bot_seed=rig["bot_seed"],
        simulations=rig["simulations"],
        **({} if rig["pause"] is None else pauses),
    )
    run(config, ready)
