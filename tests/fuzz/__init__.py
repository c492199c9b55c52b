"""Bounded, seeded fuzzing. `python -m tests.fuzz` runs it under the sanitizers."""

# The modules here that call C. Each has `run(chance)` and `leaks(calls)`.
IN_C = ("letters", "kernel", "verdicts", "columns", "search", "near")
