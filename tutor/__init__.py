"""The application: commands, window, lessons and records."""
