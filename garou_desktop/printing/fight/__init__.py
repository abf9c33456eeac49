"""The one-page sheet for a fight."""
