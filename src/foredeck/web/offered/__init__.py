"""The games that a server or a site offers, with their house rules, their pictures and edits to their files."""
