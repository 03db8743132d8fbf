"""Scoring many recordings from files, for the commands and for the window."""
