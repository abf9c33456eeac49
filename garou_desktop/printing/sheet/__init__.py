"""The pages of the character sheet. The other handouts borrow their parts."""
