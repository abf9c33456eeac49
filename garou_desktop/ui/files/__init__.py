"""Characters' files: saving, restoring, importing and exporting."""
