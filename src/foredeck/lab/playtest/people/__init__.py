"""People's games, set beside the bots'."""
