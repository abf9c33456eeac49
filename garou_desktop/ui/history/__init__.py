"""What has happened so far: the Rage graph and the log."""
