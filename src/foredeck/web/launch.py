"""Starting the server for a person at a terminal."""

import os
import sys
import threading
import webbrowser

import segno

from foredeck.web.config import Config
from foredeck.web.http.listeners import Listeners
from foredeck.web.server import run
from foredeck.web.store.database import AlreadyServed


def launch(config: Config, browser: bool, join_running: bool) -> None:
    """With `join_running`, a server that already has the database will do: its table is opened."""

    def ready(listeners: Listeners) -> None:
        print(f"The table is at {listeners.url}")
        for base in listeners.bases:
            print(f"Friends join at {base}/join")
        if listeners.bases and sys.stdout.isatty() and (sys.stdout.encoding or "").lower().startswith("utf"):
            segno.make_qr(f"{listeners.bases[0]}/join").terminal(compact=True)
        print(f"Games are kept in {config.database}. Ctrl-C stops the server, and loses nothing.", flush=True)
        if browser:
            threading.Thread(target=_open, args=(listeners.url,), daemon=True).start()

    try:
        run(config, ready)
    except AlreadyServed as running:
        if not browser or running.url is None or not join_running:
            raise
        print(f"Foredeck is already running. The table is at {running.url}")
        _open(running.url)


def _open(url: str) -> None:
    """With no screen, Python would start a text browser over the server's own terminal."""
    screen = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    if not (screen and webbrowser.open(url)):
        print("Open that address in a browser.", flush=True)
