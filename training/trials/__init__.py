"""Labelled lists whose errors are in the audio, and the figures measured on them."""
