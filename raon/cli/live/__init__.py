"""`raon play`: live games, which turn typed lines into actions, and the terminal that shows them.

In these modules "the table" means the people who are playing, as in "the table decides".
"""
