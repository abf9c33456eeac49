"""Sheets typed in any style. `reading` finds the names that it knows, and what stands beside them."""
