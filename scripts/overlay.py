"""Imports Foredeck's compiled modules from a build, and all the rest from src/.

Each build holds a copy of this file as sitecustomize.py. So a Python with the build on its PYTHONPATH runs it at
start-up, and so does every process that it starts.
"""

import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path


class CompiledFinder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("foredeck."):
            return None
        file = Path(__file__).parent / (name.replace(".", "/") + EXTENSION_SUFFIXES[0])
        return spec_from_file_location(name, file) if file.exists() else None


sys.meta_path.insert(0, CompiledFinder)
