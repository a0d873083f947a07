"""What each card does: how it is used, and what it is worth. docs/lab.md gives the method."""
