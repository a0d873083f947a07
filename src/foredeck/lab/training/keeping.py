"""The file that a run goes on from, and writes. It never replaces anything but a bot for the same table."""

import os
from pathlib import Path

from foredeck.bots.own import is_trained_file
from foredeck.bots.trained.features import features_of
from foredeck.bots.trained.files import LARGEST, Trained, stored_in
from foredeck.catalog.files import BadFile, file_errors, write_atomically
from foredeck.catalog.game_files import trained_file
from foredeck.catalog.shelf import entry_of
from foredeck.engine import Setup
from foredeck.engine.errors import quote
from foredeck.formats.trained_bots import TrainedBot, TrainedFile


class Keeper:
    """Whatever would stop the result from being kept is refused at once, and not after the training."""

    def __init__(self, setup: Setup, out: Path | None) -> None:
        self.setup, own = setup, trained_file(entry_of(setup))
        self.path = own if out is None else out.expanduser()
        if not is_trained_file(f"./{self.path}") or "," in self.path.name:
            raise BadFile(f"A bot cannot be named as {self.path.name}. Choose a name such as {own.name}.")
        with file_errors("write", self.path):
            self.is_games_own = self.path.resolve() == own.resolve()
            if out is None:
                own.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.parent.is_dir():
                raise BadFile(f"Cannot write {self.path}: there is no folder {self.path.parent}.")
            if not os.access(self.path.parent, os.W_OK):
                raise BadFile(f"Cannot write into {self.path.parent}. Name another file with --out.")
        self.bots = self._stored()
        features = features_of(setup)
        fitting = [bot for bot in self.bots if bot.players == setup.players and bot.layout == features.layout]
        self.earlier = max(fitting, key=self._same_table, default=None)
        if self.earlier is not None:
            Trained.of(self.earlier, features, self.path.name)
        self.outdated = self.earlier is None and any(map(self._same_table, self.bots))

    def keep(self, bot: TrainedBot) -> None:
        others = [other for other in self._stored() if not self._same_table(other)]  # another run may have added one
        text = TrainedFile(game=self.setup.box.name, bots=[*others, bot]).text()
        if len(text) > LARGEST:
            raise BadFile(f"{self.path} has no room for another bot. Name another file with --out.")
        write_atomically(self.path, text)

    def _same_table(self, bot: TrainedBot) -> bool:
        return (bot.players, bot.options) == (self.setup.players, self.setup.options)

    def _stored(self) -> list[TrainedBot]:
        with file_errors("read", self.path):
            if self.path.exists() and not self.path.is_file():
                raise BadFile(f"Cannot write {self.path}: it is a folder or a device, not a file.")
            if not self.path.exists() or not self.path.stat().st_size:
                return []
        try:
            file = stored_in(self.path.absolute())
            if file.game != self.setup.box.name:
                raise BadFile(f"{self.path.name} was trained for the game {quote(file.game)}.")
        except BadFile as error:
            raise BadFile(f"{error} It is left as it is: move it, or name another file with --out.") from None
        return file.bots
