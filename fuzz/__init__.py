"""Bounded, seeded fuzzing. `python -m fuzz` runs it under the sanitizers."""
