"""Guided creation, which fills the window until the character is finished."""
