import subprocess
import sys

IMPORT_ALL = """
import importlib, pkgutil, sys
import foredeck.play
for module in pkgutil.walk_packages(foredeck.play.__path__, "foredeck.play."):
    importlib.import_module(module.name)
print(*sys.modules)
"""


def test_the_session_loads_no_server_database_or_process_library():
    loaded = set(subprocess.check_output([sys.executable, "-c", IMPORT_ALL], text=True).split())
    assert "foredeck.play.present.table" in loaded
    unwanted = {"asyncio", "fastapi", "multiprocessing", "pebble", "socket", "sqlite3", "starlette", "subprocess"}
    assert not loaded & unwanted
