"""Puts a site together. All but a few files lie in a folder named by their hash, so two exports never mix."""

import hashlib
import html
import json
import re
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic_core import to_json

from foredeck.catalog.shelf import Entry
from foredeck.engine.errors import either
from foredeck.play.present.catalog_types import Catalog
from foredeck.web.export.folder import earlier_files, write_site
from foredeck.web.export.games import PackedGame, lacking_libraries, pack
from foredeck.web.export.licences import licences
from foredeck.web.export.modules import foredeck_modules, installed_modules, runtime_modules, zipped
from foredeck.web.export.runtime import Runtime, get_runtime
from foredeck.web.http.game_pages import GamePages
from foredeck.web.limits import Limits
from foredeck.web.offered.registry import GameRegistry, naming_the_line
from foredeck.web.site.archive import GAMES, LIST

Files = dict[str, bytes]

OWN, STATIC = Path(__file__).parent / "files", Path(__file__).parents[1] / "static"
WASM, MODULES = "runtime/pyodide.wasm.bin", "runtime/python.bin"  # under names that no host treats specially
POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'"
ICONS = (192, 512)
THEME = "#1c110a"
UNSTARTED = (
    "This page has not loaded. Reload it, or check your connection. "
    "A copy on your own disk needs a file server, such as <code>python -m http.server</code>."
)


def export(
    entries: Sequence[Entry],
    out: Path,
    copies: Sequence[Path] = (),
    name: str = "",
    tell: Callable[[str], object] = print,
) -> int:
    """Gives the site's size in bytes. `name` is what browsers keep its games under, if not its address."""
    earlier_files(out)
    entries = list(dict.fromkeys(entries))
    pages = GamePages(GameRegistry(entries, (), out), Limits())
    with naming_the_line():
        catalog = pages.catalog()
        files = {f"api/games/{entry.name}.json": to_json(pages.book(entry.name)) for entry in entries}
    games = {entry.name: pack(entry) for entry in entries}
    libraries = _libraries(list(games.values()))
    for entry in entries:
        if lacking := lacking_libraries(entry, {"foredeck", "pydantic", "typing_extensions", *libraries}):
            tell(f"{entry.name} will fail if it comes to import {either(lacking, 'or')}, which a site does not have.")
    runtime = get_runtime(copies, tell)
    files |= {"api/games.json": to_json(catalog), **_client(), **_python(runtime, games, libraries)}
    for game, packed in games.items():
        if packed.used:
            tell(f"Packed for {game}: {', '.join(packed.used)}")
    site = _with_front(files, catalog, name, licences(runtime, libraries))
    write_site(out, site)
    return sum(map(len, site.values()))


def _libraries(games: Sequence[PackedGame]) -> list[str]:
    """Those of the installed ones that play needs."""
    sheets = [data for game in games for name, data in game.files.items() if not name.endswith(".py")]
    workbooks = ["openpyxl", "et_xmlfile"] if any(data.startswith(b"PK") for data in sheets) else []
    return ["mypy_extensions", *(["charset_normalizer"] if any(game.files for game in games) else []), *workbooks]


def _client() -> Files:
    files = [file for file in sorted(STATIC.glob("*/**/*")) if file.is_file() and "licences" not in file.parts[-2:]]
    shipped = {f"static/{file.relative_to(STATIC).as_posix()}": file for file in files if file.suffix != ".ts"}
    shipped |= {f"icon-{size}.png": OWN / f"icon-{size}.png" for size in ICONS}
    return {name: file.read_bytes() for name, file in shipped.items()}


def _python(runtime: Runtime, games: dict[str, PackedGame], libraries: Sequence[str]) -> Files:
    modules = runtime_modules(runtime) | foredeck_modules(name for game in games.values() for name in game.imports)
    for library in libraries:
        modules |= installed_modules(library)
    for name, game in games.items():
        modules |= {f"{GAMES}/{name}/{file}": data for file, data in game.files.items()}
    modules[f"{GAMES}/{LIST}"] = json.dumps([game.listed for game in games.values()]).encode()
    return {
        "runtime/pyodide.js": runtime.pyodide["pyodide.mjs"],  # not every host knows what .mjs is
        "runtime/pyodide.asm.js": runtime.pyodide["pyodide.asm.mjs"],
        "runtime/pyodide-lock.json": runtime.pyodide["pyodide-lock.json"],
        WASM: zlib.compress(runtime.pyodide["pyodide.asm.wasm"]),  # and not every host compresses
        MODULES: zipped(modules),
    }


def _with_front(files: Files, catalog: Catalog, name: str, licence_page: bytes) -> Files:
    """With the files whose addresses never change, which come last."""
    cards = catalog["games"]
    title = cards[0]["title"] if len(cards) == 1 else "Foredeck"
    blurb = cards[0]["blurb"] if len(cards) == 1 else f"{either([card['title'] for card in cards], 'and')}."
    hashes = [(file, hashlib.sha256(data).hexdigest()) for file, data in sorted(files.items())]
    blank = _page(files, "", name, title, blurb)
    version = hashlib.sha256(repr((hashes, blank, licence_page)).encode()).hexdigest()[:12]
    page = _page(files, version, name, title, blurb).encode()
    site = {f"{version}/{file}": data for file, data in {**files, "page.html": page}.items()}
    icons = [
        {"src": f"{version}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in ICONS
    ]
    manifest = {"name": title, "description": blurb, "start_url": ".", "display": "standalone", "icons": icons}
    site |= {
        "licences.txt": licence_page,
        "manifest.json": to_json({**manifest, "theme_color": THEME, "background_color": THEME}, indent=1),
    }
    worker = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(list(site))};\n"
    return site | {"sw.js": worker.encode() + (OWN / "sw.js").read_bytes(), ".nojekyll": b"", "index.html": page}


def _page(files: Files, version: str, name: str, title: str, blurb: str) -> str:
    """The server's own page, with what a site adds."""
    name, title, blurb = map(html.escape, (name, title, blurb))
    scripts = [file for file in files if re.fullmatch(r"static/.*(?<!/worker)\.js", file)]
    head = [
        '<link rel="manifest" href="manifest.json">',
        f'<link rel="apple-touch-icon" href="{version}/icon-{ICONS[0]}.png">',
        f'<link rel="stylesheet" href="{version}/static/css/site.css">',
        *(f'<link rel="modulepreload" href="{version}/{file}">' for file in scripts),
        f'<script type="module" src="{version}/static/js/site/main.js"></script>',
    ]
    sizes = f'data-wasm-bytes="{len(files[WASM])}" data-zip-bytes="{len(files[MODULES])}"'
    page = (STATIC / "index.html").read_text("utf-8").replace('"/static/', f'"{version}/static/')
    changes = {
        "<html ": f'<html data-exported="{name}" data-version="{version}" {sizes} ',
        '<meta name="description".*': f'<meta name="description" content="{blurb}">',
        "<title>.*": f'<title>{title}</title>\n    <meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        "<script ": "\n    ".join([*head, "<script "]),
        "<noscript>": f'<p id="unstarted">{UNSTARTED}</p>\n    <noscript>',
    }
    for old, new in changes.items():
        before, after = re.split(old, page, maxsplit=1)
        page = before + new + after
    return page
