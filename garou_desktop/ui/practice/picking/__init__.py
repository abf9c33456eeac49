"""The parts of the page on which a fight is chosen."""
