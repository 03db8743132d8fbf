"""The page where lessons are imported, edited and exported."""
