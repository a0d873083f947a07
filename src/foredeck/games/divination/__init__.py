"""Divination of Souls: hold three Queens at once."""
