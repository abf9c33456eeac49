"""Our own fillable PDF: what its fields are called, and the way back from a filled one."""
