"""The coach: what a move is likely to do, a strong tactic, and play-outs that weigh plans."""
