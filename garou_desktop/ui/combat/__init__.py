"""The Combat page: the forms, attacks, defences and pinned things, as cards."""
