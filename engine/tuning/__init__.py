"""Learning from a teacher's verdicts."""
