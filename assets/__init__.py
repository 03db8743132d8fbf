"""Data that ships with the tutor: the model, native templates and lessons."""
