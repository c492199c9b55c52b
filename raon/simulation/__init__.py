"""Many seeded games between bots: the process pool, and statistics."""
