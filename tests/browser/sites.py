"""An exported site on a plain file server, and a phone that visits it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from foredeck.web.export import site
from tests.browser.devices import PHONE, Device

# Added to the site's host. Once a test asks for a seed, and until the next load, bots are as the test server's.
RIG = b"""
from foredeck.play.settings import NO_PAUSES
from foredeck.web.config import Deal

async def rigged(self, address, body, request=Host.request):
    if address != "rig":
        return await request(self, address, body)
    seed, simulations = json.loads(body)
    rig = {"deal": lambda: Deal(seed), "pauses": NO_PAUSES, "simulations": simulations, "bot_seed": 1}
    vars(self._rooms.services.config).update(rig)
    return "[true, {}]"

Host.request = rigged
"""


def export_rigged(entries, out):
    def modules(wanted, real=site.foredeck_modules):
        files = real(wanted)
        files["foredeck/web/site/host.py"] += RIG
        return files

    with patch.object(site, "foredeck_modules", modules):
        site.export(entries, out)


class FileHost:
    """`python -m http.server`, which can be stopped and started again at one address."""

    def __init__(self, root, path=""):
        self.root, self.path, self.port, self.asked = root, path, 0, []
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{self.path}"

    def start(self):
        asked = self.asked

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                asked.append(self.path)

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", self.port), partial(Handler, directory=self.root))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


def until_kept(page, compiled=True):
    """Wait until this export's files are kept for playing offline, and its bytecode too."""
    page.evaluate(
        """async (wanted) => {
            const { version } = document.documentElement.dataset;
            const { compiled } = await import(`./${version}/static/js/site/database.js`);
            const isKept = async () => {
                const { active, installing, waiting } = await navigator.serviceWorker.ready;
                const cached = active.state === "activated" && !installing && !waiting;
                return cached && (await caches.match(`${version}/page.html`)) && (!wanted || (await compiled(version)));
            };
            for (let tries = 0; !(await isKept()); tries++) {
                if (tries > 2400) throw new Error("The site was never kept.");
                await new Promise((resolve) => setTimeout(resolve, 100));
            }
        }""",
        compiled,
    )


class Visitor(Device):
    SETTINGS = "`foredeck:${location.pathname}:settings`"

    def __init__(self, browser, host, size=PHONE, **settings):
        super().__init__(browser, host, size, **settings)
        self.requests = []
        self.context.on("request", lambda request: self.requests.append(request.url))

    def open(self, path="/"):
        return super().open(f"#{path}")

    def reload(self):
        """Python may take longer to start than the probe waits."""
        assert not self.probe("faults()")
        self.page.reload()
        self.page.locator("#loading").wait_for(state="detached")
        self.until("probe.arrived()")

    def client(self, module, expression, argument=None):
        """Use one of the client's modules, as `it`."""
        address = f"`./${{document.documentElement.dataset.version}}/static/js/{module}.js`"
        return self.page.evaluate(f"(given) => import({address}).then((it) => {expression})", argument)

    def rig(self, seed=1, simulations=2):
        """Go to the home page, with the next deal fixed and the last game out of mind."""
        self.client("transport", "it.transport.call('rig', given)", [seed, simulations])
        self.open()
        self.page.evaluate("for (const list of ['tables', 'sent', 'replies', 'drops']) probe[list].length = 0")
        return self

    def sit(self, game, seed=1, simulations=2, **plan):
        self.rig(seed, simulations).client("api", "it.openRoom(given)", {"game": game, **plan})
        return self

    def saved(self, control):
        """The text of the file that a link or a button saves."""
        with self.page.expect_download() as saving:
            control.click()
        return saving.value.path().read_text("utf-8")
