"""Finding games, and reading and writing their records."""
