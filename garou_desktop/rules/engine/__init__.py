"""What every rule is built from: actions, effects in force, and remembered results."""
