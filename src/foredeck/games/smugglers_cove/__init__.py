"""Smuggler's Cove: win turns with the highest piece, and rounds with the richest plunder."""
