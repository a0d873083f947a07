"""What a seat is shown: tables, replays and the pages about a game, as data that is ready for JSON."""
