"""Rendering the course's model voice."""
