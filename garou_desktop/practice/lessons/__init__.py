"""What each drill sets up, says and waits for."""
