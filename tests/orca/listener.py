"""A player who has only keys and ears."""

import re
import time

from tests.orca.desktop import PATIENCE

QUIET = 0.35  # seconds of silence, after which Orca is taken to have finished
THINKING = 0.9  # and after which the bots are


class Listener:
    def __init__(self, desktop):
        self.desktop = desktop
        self.transcript = []
        self._read = len(desktop.speech.read_text())

    def _new(self):
        text = self.desktop.speech.read_text()
        end = text.rfind("\n") + 1
        fresh, self._read = text[self._read : end], max(end, self._read)
        return " ".join(fresh.split())

    def listen(self, until="", quiet=QUIET):
        """All that is said until it matches a pattern, and then falls quiet."""
        heard, began = "", time.monotonic()
        spoke = began
        while not re.search(until, heard) or time.monotonic() - spoke < quiet:
            if fresh := self._new():
                heard, spoke = f"{heard} {fresh}".strip(), time.monotonic()
            if time.monotonic() - began > PATIENCE:
                raise AssertionError("\n".join([f"Never heard {until!r}:", *self.transcript[-12:], heard]))
            time.sleep(0.02)
        self.transcript += [heard] * bool(heard)
        return heard

    def press(self, key, until=r"\w", quiet=QUIET):
        self.transcript.append(f"[{key}]")
        self.desktop.xdotool("key", key)
        return self.listen(until, quiet)

    def type(self, text):
        self.transcript.append(f"[{text}]")
        self.desktop.xdotool("type", "--delay", "30", text)
        return self.listen()

    def arrive(self, url, title):
        self.desktop.open_browser(url)
        return self.listen(f"(?s)Finished loading.*{title}|{title}.*Finished loading", 1)

    def answer(self, then=r"\w"):
        """Take the first choice, or the suggested one, and go on until it is a whole move."""
        self.press("g", "playable|push button")
        for _ in range(8):
            if " picked." not in (heard := self.press("Return", f" picked.|Rematch|{then}", THINKING)):
                return heard
            if "push button" not in heard:  # the next part is not under the cursor
                self.press("g")
        raise AssertionError(heard)

    def finish(self, asked=r"\w"):
        for _ in range(120):
            if "Rematch" in (heard := self.answer(asked)):
                return heard
        raise AssertionError("The game does not end")

    def seek(self, key, wanted, most=40):
        """Press a key until what it comes to is wanted."""
        for _ in range(most):
            if re.search(wanted, heard := self.press(key)):
                return heard
        raise AssertionError("\n".join([f"{key} never reached {wanted!r}:", *self.transcript[-12:]]))
