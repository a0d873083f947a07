"""Small games of several kinds, each with options that plant a card that is too strong, or a dead one."""
