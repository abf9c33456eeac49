"""What every window is built from: widgets, the theme, keys and preferences. It knows no rule."""
