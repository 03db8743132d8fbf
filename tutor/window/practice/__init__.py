"""The page where a learner reads a prompt aloud and sees the verdicts."""
