"""The Practice page: setting up a fight, its board, and the lab."""
