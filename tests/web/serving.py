"""Starts a real server process on 127.0.0.1, with its database in a temporary folder."""

import json
import multiprocessing
import os
from contextlib import suppress
from pathlib import Path

from tests.web import rigged

# Each server is a copy of a process that has imported it already, which saves a second each time.
STARTER = multiprocessing.get_context("forkserver")
STARTER.set_forkserver_preload(["foredeck.web.server", "foredeck.formats.schemas"])
LIFTED = dict.fromkeys(("requests", "calls", "replays", "new_rooms", "guesses"), 10**9)


class Server:
    """Deals are seeded, bots are cheap and instant, and rates are not limited, unless a test says otherwise.

    `pause` is the seconds before a bot's move, or None for the product's own pauses. `formality` is the same for a
    formality, and follows `pause` if left out. `thinking` is the least that any bot takes.
    Inviting phones opens `addresses`, which are loopback ones too.
    """

    def __init__(
        self,
        folder,
        *,
        pause=0.0,
        formality=None,
        thinking=0.0,
        simulations=2,
        limits=None,
        addresses=("127.0.0.2",),
        share=False,
        url=None,
        games=None,
        bots=(),
        largest_file=None,
        bot_seed=1,
    ):
        assert all(address.startswith("127.") for address in addresses)
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = self.folder / "rooms.db"
        self.process = None
        self.deal(seed=1)
        self.rig = {
            "port": 0,
            "pause": pause,
            "formality": pause if formality is None else formality,
            "thinking": thinking,
            "simulations": simulations,
            "limits": {**LIFTED, **(limits or {})},
            "addresses": list(addresses),
            "share": share,
            "url": url,
            "games": games,
            "bots": list(bots),
            "largest_file": largest_file,
            "bot_seed": bot_seed,
        }

    @property
    def port(self):
        return self.rig["port"]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has written to standard error."""
        return (self.folder / "server.log").read_text(errors="replace")

    def deal(self, seed, position=None):
        """Fix the games dealt from now on. With a seed of None, they are the system's."""
        (self.folder / "deal.json").write_text(json.dumps({"seed": seed, "position": position}))

    def start(self):
        """Start it, on the port and database that it had before, if any."""
        listening, ready = STARTER.Pipe(duplex=False)
        self.process = STARTER.Process(target=rigged.main, args=(self.folder, self.rig, dict(os.environ), ready))
        self.process.start()
        ready.close()
        with listening, suppress(EOFError):
            self.rig["port"] = listening.recv()
            return self
        raise AssertionError(f"The server did not start:\n{self.log}")

    def kill(self):
        self.process.kill()
        self.process.join()

    def stop(self):
        self.process.terminate()
        self.process.join(30)
        stopped = not self.process.is_alive()
        self.kill()
        assert stopped, "The server did not stop"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
