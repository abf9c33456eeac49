"""The session that changes a journal, and the buttons, editors and models that are bound to it."""
