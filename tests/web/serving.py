"""Starts a real server process on 127.0.0.1, with its database in a temporary folder."""

import json
import subprocess
import sys
from pathlib import Path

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
        (self.folder / "rig.json").write_text(json.dumps(self.rig))
        command = [sys.executable, str(Path(__file__).with_name("rigged.py")), str(self.folder)]
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log)
        port = self.process.stdout.readline()
        self.process.stdout.close()
        assert port, f"The server did not start:\n{self.log}"
        self.rig["port"] = int(port)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
