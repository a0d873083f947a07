"""Rooms: their people, their game and their open pages. Every change is made in `room.py`."""
