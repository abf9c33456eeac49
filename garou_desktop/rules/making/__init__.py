"""Making a character: the steps, the budgets, the restrictions, the random one and the one entered."""
