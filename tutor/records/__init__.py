"""Attempts and their recordings, the class that made them, and what a teacher reads from them."""
