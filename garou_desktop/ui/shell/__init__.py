"""The main window, its menus, and the set of windows that are open."""
