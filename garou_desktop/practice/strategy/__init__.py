"""The `coach` tactic: it reckons the harm still to come, and makes the move that spares the most."""
