"""The Help menu: the manual, the keys, the About box and the place in the applications menu."""
