"""Playing by what `foredeck train` has learnt. All of it is plain Python, since a browser has no NumPy."""
