"""The print dialog, its preview, and the way to a printer."""
