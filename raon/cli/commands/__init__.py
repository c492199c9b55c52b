"""The commands, a module each. `root.py` loads the one that is run."""
