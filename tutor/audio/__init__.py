"""Microphone, playback and audio files."""
