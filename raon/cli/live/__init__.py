"""`raon play`: tables that turn typed lines into actions, and the terminal that shows them."""
