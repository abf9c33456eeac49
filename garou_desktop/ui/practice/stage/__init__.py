"""The line of a practice fight, seen from the side."""
