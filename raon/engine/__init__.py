"""What all five games share: push, seeded chance, and records."""
