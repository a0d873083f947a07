"""The files that people keep: records, positions and house rules. Each is read and written here alone."""
