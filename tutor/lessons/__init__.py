"""Lessons, and a reader for each file format."""
