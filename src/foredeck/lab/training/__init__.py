"""`foredeck train`: learning a game by self-play, and measuring the result. bots/trained/ plays by it."""
