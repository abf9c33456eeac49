"""A character as the rules read them: traits, forms, health, tracks, modifiers, pools and attacks."""
