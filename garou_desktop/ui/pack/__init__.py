"""The window that lists every character."""
