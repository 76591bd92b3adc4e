"""Judges that say whether two predictions say the same, and their training."""
