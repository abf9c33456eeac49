"""The Character and Story pages."""
