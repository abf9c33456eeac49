"""The body: its forms, its health, and what harms and heals it."""
