"""Samples and a prompt in, scores out."""
