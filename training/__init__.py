"""From a folder of speech to the shipped model."""
