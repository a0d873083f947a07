"""The search that every level above random uses."""
