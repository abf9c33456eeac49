"""The sheet's lists: Gifts, gear, Backgrounds and the rest."""
