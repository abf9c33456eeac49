"""Facts into words: every message's template, the log, a fight's account, and what an item does."""
