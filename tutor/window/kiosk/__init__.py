"""The window locked, for a class to share."""
