"""The SQLite database of rooms, moves and records."""
