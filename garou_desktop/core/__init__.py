"""State, events and the journal. No Werewolf rule, no I/O and no clock."""
