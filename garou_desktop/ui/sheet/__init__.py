"""The model/view sheet: traits, tracks and health."""
