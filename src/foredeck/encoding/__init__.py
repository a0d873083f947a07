"""Views and moves as arrays of numbers."""
