"""Bounded, seeded fuzzing. `python -m tests.fuzz` runs it under the sanitizers."""
