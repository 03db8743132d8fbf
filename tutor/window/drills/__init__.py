"""The page of drills: the placement check, weak sounds and listening."""
