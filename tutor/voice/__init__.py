"""The model voice: a teacher's recording, a shipped clip, or the system's voice."""
