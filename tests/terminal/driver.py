"""Runs the real command, through pipes or on a real terminal whose screen can be read."""

import os
import subprocess
import sys
import time

import pexpect
import pyte

from foredeck.formats.records import Record

COMMAND = [sys.executable, "-m", "foredeck"]
PATIENCE = 120
ONES = "1\n" * 20_000


class Foredeck:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.env = {**os.environ, "FOREDECK_HOME": str(self.home), "TERM": "xterm-256color", "PYTHONUTF8": "1"}
        for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED"):
            self.env.pop(name, None)
        self.terminals = []

    def start(self, *args, **env):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [*COMMAND, *map(str, args)], cwd=self.folder, env=self.env | env, encoding="utf-8", **pipes
        )

    def run(self, *args, typed="", **env):
        """What it printed. It must succeed, and complain of nothing."""
        process = self.start(*args, **env)
        out, complaint = process.communicate(typed, PATIENCE)
        assert (process.returncode, complaint) == (0, "")
        return out

    def refuse(self, *args):
        """Its message. It must refuse as for bad input, and write nothing."""
        before = self.files()
        process = self.start(*args)
        out, complaint = process.communicate("1\n", PATIENCE)
        assert (process.returncode, out) == (2, "")
        assert "Traceback" not in complaint
        assert self.files() == before
        return complaint

    def terminal(self, *args, columns=80, **env):
        self.terminals.append(Terminal([*COMMAND, *map(str, args)], self.folder, self.env | env, columns))
        return self.terminals[-1]

    def files(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def kept(self, shelf="unfinished"):
        return [Record.load(path) for path in sorted((self.home / shelf).glob("*.json"))]

    def close(self):
        for terminal in self.terminals:
            terminal.child.close(force=True)


class Terminal:
    def __init__(self, command, folder, env, columns):
        self.child = pexpect.spawn(command[0], command[1:], cwd=folder, env=env, dimensions=(40, columns))
        self.screen = pyte.HistoryScreen(columns, 40, history=10_000)
        self.stream = pyte.ByteStream(self.screen)
        self.raw = b""

    @property
    def text(self):
        """All that can be read, by scrolling back too."""
        gone = ["".join(line[x].data for x in range(self.screen.columns)) for line in self.screen.history.top]
        return "\n".join(line.rstrip() for line in [*gone, *self.screen.display]).rstrip()

    @property
    def line(self):
        """What stands before the cursor."""
        cursor = self.screen.cursor
        return "".join(self.screen.buffer[cursor.y][x].data for x in range(cursor.x))

    def _read(self):
        data = self.child.read_nonblocking(65_536, PATIENCE)
        self.raw += data
        self.stream.feed(data)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        try:
            while not condition():
                assert time.monotonic() < deadline, self.text
                self._read()
        except (pexpect.EOF, pexpect.TIMEOUT):
            raise AssertionError(f"The terminal never showed it:\n{self.text}") from None
        return self

    def asked(self):
        return self.until(lambda: self.line == "> ")

    def type(self, line):
        """Types a line, and waits until it has been taken."""
        self.asked().child.send(f"{line} ")
        self.until(lambda: self.line == f"> {line} ").child.send("\r")
        return self.until(lambda: self.line != f"> {line} ")

    def status(self):
        try:
            while True:
                self._read()
        except pexpect.EOF:
            self.child.wait()
        return self.child.exitstatus
