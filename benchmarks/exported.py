"""An exported site: its compressed size, the time to the first card, and how much `hard` thinks in it.

    python benchmarks/exported.py [--runs 3] [--game elements] [--only size|start|hard]

It takes about five minutes, and needs the tests' Chromium. Run it on an idle machine, with Foredeck compiled.
The site is served over loopback, so a cold start leaves out the network's time. A visit opens the home page and presses
Play at once. Chromium's own CPU throttling does not reach workers, so "slowed" stops all of its processes for three
quarters of every 20 ms. Most of a start is one worker's doing, so on a busy machine go by that thread's CPU time.
"""

import argparse
import gzip
import pickle
import sys
import threading
import time
from base64 import b64decode, b64encode
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from foredeck.catalog.shelf import installed_games
from foredeck.engine.build import mode
from foredeck.web.export.games import is_built_in
from foredeck.web.export.site import export

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.browser.devices import PHONE, launch
from tests.browser.sites import FileHost, until_kept

PERIOD = 0.02
PATIENCE = 300_000

# The same decisions in both Pythons. It gives the simulations and the seconds of each.
THINKING = """
import time
from foredeck import new_bot, new_game
from foredeck.bots.levels import SECONDS, new_search
from foredeck.bots.search.ismcts import Budget
from foredeck.engine.chance import Chance

def think(name, decisions=8):
    found = []
    for seed in range(200):
        game, bot = new_game(name, seed=seed), new_bot("random", seed)
        for _ in range(2 + seed):
            if game.to_move:
                game.play(game.to_move[0], bot.choose(game.view(game.to_move[0])))
        if game.to_move:
            view, began, budget = game.view(game.to_move[0]), time.perf_counter(), Budget(None, SECONDS)
            search = new_search(view, Chance(seed))
            if len(search.candidates) > 1:
                search.run(budget, thorough=True)
                found.append((budget.played, time.perf_counter() - began))
        if len(found) == decisions:
            break
    return found
"""

# A thinker of the site's own, to which the benchmark can give tasks.
START_THINKER = """async () => {
    const folder = new URL(`${document.documentElement.dataset.version}/`, location.href);
    const { link } = await import(`${folder}static/js/site/calls.js`);
    const file = async (name) => (await fetch(`${folder}runtime/${name}`)).blob();
    window.thinker = link(new Worker(`${folder}static/js/site/worker.js`, { type: "module" }), {});
    await thinker("load", await file("pyodide.wasm.bin"), await file("python.bin"), false);
}"""


def in_browser(look):
    """What `look` gives for each of the browser's processes, which are among this one's children."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [look(process)] if "chrom" in process.name() else []
    return found


def cpu_seconds(since=()):
    """Of each of the browser's threads."""
    threads, since = chain.from_iterable(in_browser(psutil.Process.threads)), dict(since)
    return {it.id: it.user_time + it.system_time - since.get(it.id, 0) for it in threads}


@contextmanager
def slowed(times):
    """Lets the browser run for one part in so many."""
    over = threading.Event()

    def brake():
        while not over.is_set():
            running = in_browser(lambda process: process)
            for _ in range(10):
                try:
                    signal_all(running, psutil.Process.suspend)
                    time.sleep(PERIOD * (1 - 1 / times))
                finally:
                    signal_all(running, psutil.Process.resume)
                time.sleep(PERIOD / times)

    thread = threading.Thread(target=brake)
    if times > 1:
        thread.start()
    try:
        yield
    finally:
        over.set()
        if times > 1:
            thread.join()


def signal_all(processes, how):
    for process in processes:
        with suppress(psutil.Error):
            how(process)


def compressed(file):
    """As a host that uses gzip would send it."""
    data = file.read_bytes()
    return min(len(data), len(gzip.compress(data, 6)))


def visit(context, host, game):
    """The page, the seconds until the home page and until the first card, and the files asked for by then."""
    page = context.new_page()
    host.asked.clear()
    page.goto(host.url, wait_until="commit")
    seconds = page.evaluate(
        """async (game) => {
            const found = async (selector) => {
                while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
                return performance.now() / 1000;
            };
            const play = `.game:has([href="#/rules/${game}"]) .primary`;
            const home = await found(play);
            document.querySelector(play).click();
            return [home, await found(".table .card")];
        }""",
        game,
    )
    return page, *seconds, set(host.asked)


def new_context(browser):
    context = browser.new_context(viewport=PHONE)
    context.set_default_timeout(PATIENCE)
    return context


def show_size(browser, host, game):
    with new_context(browser) as context:
        *_, asked = visit(context, host, game)
        site = [file for file in host.root.rglob("*") if file.is_file()]
        first = [file for file in site if f"/{file.relative_to(host.root)}".removesuffix("index.html") in asked]
    print("| | files | MB, compressed | MB, as they lie |\n|---|---|---|---|")
    for label, files in (("asked for by the first card", first), ("the whole site", site)):
        sizes = sum(map(compressed, files)), sum(file.stat().st_size for file in files)
        print(f"| {label} | {len(files)} | {sizes[0] / 1e6:.1f} | {sizes[1] / 1e6:.1f} |")


def show_starts(browser, host, game, runs):
    print(f"| seconds, median (range) of {runs} | home page | first card | CPU: all | busiest thread |")
    print("|---|---|---|---|---|")
    for times, speed in ((1, "full speed"), (4, "slowed 4 times")):
        found = {"cold": [], "warm": []}
        for _ in range(runs):
            with new_context(browser) as context:
                for seconds in found.values():
                    before = cpu_seconds()
                    with slowed(times):
                        page, home, card, _ = visit(context, host, game)
                    used = cpu_seconds(before).values()
                    seconds.append((home, card, sum(used), max(used)))
                    until_kept(page)
                    page.close()
        for visit_kind, seconds in found.items():
            cells = [f"{median(each):.1f} ({min(each):.1f}-{max(each):.1f})" for each in zip(*seconds, strict=True)]
            print(f"| {visit_kind}, {speed} | {' | '.join(cells)} |", flush=True)


def show_hard(browser, host, names):
    print(f"| game | simulations a move, {mode()} | on the site | ratio | its seconds: median, most | of a core |")
    print("|---|---|---|---|---|---|")
    with new_context(browser) as context:
        page = context.new_page()
        page.route("**/site/main.js", lambda route, *_: route.abort())  # so that the page starts no Python of its own
        page.goto(host.url)
        page.evaluate(START_THINKER)
        for name in names:
            task = partial(eval, f"exec({THINKING!r}, found := {{}}) or found['think']({name!r})")
            before, began = cpu_seconds(), time.perf_counter()
            answer = page.evaluate("(task) => thinker('think', task)", b64encode(pickle.dumps(task)).decode())
            # A worker has no CPU clock, so on a busy machine it thinks less, where the installed bot takes longer.
            share = max(cpu_seconds(before).values()) / (time.perf_counter() - began)
            there, error = pickle.loads(b64decode(answer))
            assert error is None, error
            installed, site = (median(played for played, _ in each) for each in (task({}), there))
            seconds = [seconds for _, seconds in there]
            cells = f"{installed:.0f} | {site:.0f} | {site / installed:.2f} | {median(seconds):.2f}, {max(seconds):.2f}"
            print(f"| {name} | {cells} | {share:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--game", default="elements")
    parser.add_argument("--only", choices=["size", "start", "hard"])
    given, entries = parser.parse_args(), [*filter(is_built_in, installed_games())]
    with TemporaryDirectory() as folder, sync_playwright() as playwright, launch(playwright) as browser:
        export(entries, Path(folder))
        host = FileHost(Path(folder))
        parts = {
            "size": partial(show_size, browser, host, given.game),
            "start": partial(show_starts, browser, host, given.game, given.runs),
            "hard": partial(show_hard, browser, host, [entry.name for entry in entries]),
        }
        print(f"Chromium {browser.version}, on {psutil.cpu_count()} cores.\n")
        for name, part in parts.items():
            if given.only in (None, name):
                before = psutil.getloadavg()[0]
                part()
                print(f"\nThe load was {before:.1f} before, and {psutil.getloadavg()[0]:.1f} after.\n", flush=True)


if __name__ == "__main__":
    main()
