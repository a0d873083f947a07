"""Finding games: built in, in rules files and in plug-ins."""
