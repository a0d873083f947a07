"""The King's Court: collect the Jack, Queen, King and Ace of one suit."""
