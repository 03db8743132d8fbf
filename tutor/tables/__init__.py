"""Rows and columns as people and spreadsheets save them, for lessons and lists of recordings."""
