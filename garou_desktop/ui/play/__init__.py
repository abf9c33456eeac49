"""The controls that stay in view around the pages."""
