"""Advice, marks, drills and progress: what turns verdicts into teaching."""
