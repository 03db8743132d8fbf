"""The Class page, where a teacher works."""
