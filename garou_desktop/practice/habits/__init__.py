"""The rules of thumb by which the app plays a combatant, with no weighing of one move against another."""
