"""The window in which a table sets its house rules."""
