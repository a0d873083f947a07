"""Gold Hoarders' Fortune: dig three Kings out of the treasure."""
