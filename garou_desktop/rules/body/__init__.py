"""What harms, heals and changes the body."""
