"""The Beast within: Rage rolls, frenzy, and gaining and spending Rage."""
