"""What a game may bring beside its rules: wording, aids, a layout, a lesson and an advisor. Each has a default."""
