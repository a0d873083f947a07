"""Trained bots for tests: taught in this process, or made up."""

import numpy as np

from foredeck.bots.trained.features import features_of
from foredeck.catalog.game_files import rules_digest, trained_file
from foredeck.catalog.shelf import entry_of
from foredeck.formats.trained_bots import TrainedBot, TrainedFile, written
from foredeck.lab.training.learner import Average, Learner, survey
from foredeck.lab.training.model import Model

EVERY_USE = ("advisor", "medium", "hard", "search")


def new_model(setup, generator):
    model = Model(features_of(setup), survey(features_of(setup), generator, 3))
    model.randomise(generator)
    return model


def taught(setup, rounds, decisions=256):
    generator = np.random.default_rng(1)
    learner = Learner(new_model(setup, generator), generator)
    average = Average(learner.model)
    for done in range(rounds):
        learner.improve(decisions, done / rounds)
        average.add(learner.model.weights, decisions)
    return average.model


def opinionated(setup):
    """A model in which every weight matters."""
    generator = np.random.default_rng(1)
    model = new_model(setup, generator)
    model.weights += generator.normal(size=len(model.weights)) * 0.05
    return model


def stored(model, uses=EVERY_USE, temperature=1.0):
    setup = model.features.setup
    return TrainedBot(
        players=setup.players,
        options=setup.options,
        rules=rules_digest(entry_of(setup)),
        layout=model.features.layout,
        decisions=1,
        temperature=temperature,
        uses=uses,
        layers={name: written(layer.ravel().tolist()) for name, layer in model.exported().items()},
    )


def write(model, path=None, uses=EVERY_USE, temperature=1.0):
    """Where the game's levels find it, unless a path is given."""
    setup = model.features.setup
    path = path or trained_file(entry_of(setup))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(TrainedFile(game=setup.box.name, bots=[stored(model, uses, temperature)]).text())
    return path
