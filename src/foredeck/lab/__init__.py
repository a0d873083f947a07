"""Many games at once: simulation, playtests, and the laws of the engine as a checker."""
