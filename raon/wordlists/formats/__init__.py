"""Turning a user's file into tables of text cells. `tables.read_tables` is the entry point.

Nothing is imported here, because `raon check --file` needs only `encoding` and `foreign`.
"""
