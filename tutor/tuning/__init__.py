"""Tuning the tutor to its teacher: what it learns from, and the file that it leaves."""
