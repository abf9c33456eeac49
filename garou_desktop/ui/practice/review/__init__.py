"""Looking back on a fight: the graph of its odds, and the review of its choices."""
