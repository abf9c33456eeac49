"""Painting that the screen and the page share."""
