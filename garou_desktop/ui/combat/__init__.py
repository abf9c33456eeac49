"""The Combat page: attacks, defences, soak and saved rolls."""
