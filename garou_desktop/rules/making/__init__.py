"""Making a character: the steps, the budgets, the restrictions and the random one."""
