"""One game, played by people and bots. `session.Session` decides what each may do, and `present` what each is shown.

Nothing here sleeps, reads a clock, opens a file or starts a process. A host does those: the terminal or the server.
"""
