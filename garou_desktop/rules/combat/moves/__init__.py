"""What each type of move does, and the choosing of one. Players and foes choose from the same table."""
