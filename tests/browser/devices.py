"""A phone or a desktop with a person at it, who plays by touch, by keys or by the command box."""

import json
import os
import random
import shutil
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.tables import choose

HERE = Path(__file__).parent
NODE_MODULES = HERE.parents[1] / "node_modules"
# What a phone's browser leaves of its screen.
PHONE = {"width": 375, "height": 553}
NARROW = {"width": 360, "height": 560}
SIDEWAYS = {"width": 740, "height": 340}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 60_000
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

expect.set_options(timeout=PATIENCE)


def launch(playwright):
    found = map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"])
    path = os.environ.get("FOREDECK_CHROMIUM") or next(filter(None, found), None)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    # Chromium would load two pages for the address bar of every window, which doubles the cost of one.
    unused = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
    unused += ",Translate,MediaRouter,OptimizationHints,PaintHolding,RenderDocument"
    flags = ["--disable-gpu", "--no-first-run", f"--disable-features={unused}", *quiet]
    return playwright.chromium.launch(executable_path=path, args=flags)


class Device:
    """Its own storage and its own page. Cards do not travel and nothing sounds, unless `settings` say so."""

    SETTINGS = "'foredeck.settings'"

    def __init__(self, browser, server, size=DESKTOP, scale=1, **settings):
        self.server = server
        self.touchscreen = size in (PHONE, NARROW, SIDEWAYS)
        self.context = browser.new_context(viewport=size, has_touch=self.touchscreen, device_scale_factor=scale)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(path=HERE / "probe.js")
        chosen = json.dumps(json.dumps({"reducedMotion": True, "sounds": False, "pace": "instant", **settings}))
        self.context.add_init_script(f"if (location.host) localStorage[{self.SETTINGS}] ??= {chosen}")
        self.errors = []
        self.entries = 0
        self.random = random.Random(1)
        self.page = self.new_tab()

    def new_tab(self):
        """The page's security policy stops a request to another host, which is then an error in the console."""
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        return page

    def open(self, path="/"):
        self.page.goto(self.server.url + path)
        self.until("probe.arrived()")
        return self

    def sit(self, game, seed=1, position=None, **plan):
        """Go straight to a new game against bots."""
        self.server.deal(seed=seed, position=position)
        body = {"game": game, "name": "Ann", "pace": "instant", **plan}
        answer = self.context.request.post(f"{self.server.url}/api/rooms", data=body)
        assert answer.ok, answer.text()
        return self.enter(**answer.json())

    def enter(self, code, token):
        """Take up a place that was got some other way."""
        self.entries += 1
        self.context.add_init_script(
            f"""if (location.host && Number(localStorage.entries ?? 0) < {self.entries}) {{
                localStorage.entries = {self.entries};
                localStorage["foredeck.tickets"] = JSON.stringify([{json.dumps({"code": code, "token": token})}]);
            }}"""
        )
        return self.open(f"/room/{code}")

    def focused(self):
        return self.page.evaluate("document.activeElement.textContent.trim()")

    def said(self, action, region="spoken"):
        """What is next said after an action."""
        before = self.page.evaluate(f"probe.hushed().then(() => probe.{region}.length)")
        action()
        return self.until(f"probe.{region}[{before}]")

    def until(self, expression):
        return self.page.evaluate(f"probe.until(() => {expression}).then((it) => (it instanceof Node ? true : it))")

    def probe(self, name):
        return self.page.evaluate(f"probe.hushed().then(() => probe.{name})" if "spoken" in name else f"probe.{name}")

    def table(self):
        """Wait for a question or the end, and check the page."""
        table, faults = self.page.evaluate("probe.until(probe.settled).then((table) => [table, probe.faults()])")
        assert not faults
        return table

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def touch(self, selector):
        target = self.page.locator(selector).first
        target.tap() if self.touchscreen else target.click()

    def press(self, selector):
        """Reach an element with Tab and the arrows, and press Enter."""
        self.page.keyboard.press("Control")  # as one does to hush a screen reader, having heard the question
        for _ in range(120):
            key = self.page.evaluate("(selector) => probe.keyToward(selector)", selector)
            self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"The keys do not reach {selector}")

    def type(self, text):
        if self.page.evaluate("document.activeElement.id") != "command":
            self.page.keyboard.press("i")
        self.page.keyboard.insert_text(text)
        self.page.keyboard.press("Enter")

    def choose(self, table):
        return choose(self.random, table)

    def play(self, table, move, by="touch"):
        """Make a move as a person would, and see that it is the one sent."""
        if isinstance(move, str):
            move = next(legal for legal in table["question"]["moves"] if legal["text"] == move)
        if by == "command":
            self.type(move["text"])
        else:
            self._point_out(table, move, self.touch if by == "touch" else self.press)
        last = self.until("probe.replies.find(({id}) => id === probe.sent.findLast((it) => it.question).id)")
        assert last["ok"], last

    def _point_out(self, table, move, use):
        def sent():
            return self.page.evaluate(
                "(id) => probe.sent.find((it) => it.question === id && it.move)?.move", table["question"]["id"]
            )

        for thing in self._things(move):
            use(f'[data-thing="{thing}"]:not(.picked)')
            if sent():
                break
        else:
            button = f'[data-move="{move["text"]}"]'
            if not self.page.locator(button).count():
                use(".actions .button:last-child")  # "All moves"
            use(button)
        assert sent() == move["text"]

    def _things(self, move):
        if move["verb"] == "keep":
            return []
        things = []
        for arg in move["args"]:
            kind, value = arg["kind"], arg["value"]
            if kind == "card" and move["verb"] == "seek":
                value = value[:-1] + {"S": "P", "P": "S", "W": "C", "C": "W"}[value[-1]]
            if kind in ("card", "cards"):
                things += [f"card:{card}" for card in ([value] if kind == "card" else value)]
            elif kind in ("zone", "seat"):
                things.append(f"{kind}:{value}")
            elif "zone" in arg:
                things.append(f"depth:{arg['zone']}:{value}" if arg.get("counts") else f"zone:{arg['zone']}")
        return things

    def finish(self, by="touch"):
        """Play to the end."""
        while not (table := self.table())["ending"]:
            self.play(table, self.choose(table), by)
        return table

    def reload(self):
        assert not self.probe("faults()")
        self.page.reload()
        self.until("probe.arrived()")

    def audit(self):
        """No WCAG 2.2 AA violation that axe can find, no target under 44 pixels, and no fault of the probe's."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        options = {"runOnly": WCAG_22_AA, "resultTypes": ["violations"], "preload": False}
        scope = {"exclude": [".log > p:nth-last-child(n + 6)"]}  # a long log's entries are all alike, and slow to check
        found = self.page.evaluate("async (given) => (await axe.run(...given)).violations", [scope, options])
        violations = [(rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]
        assert not violations, violations[:3]
        assert not self.probe("smallTargets()")
        assert not self.probe("faults()")
