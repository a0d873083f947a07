"""The host that runs in a browser, for an exported site: the server's own rooms, with another store and transport."""
