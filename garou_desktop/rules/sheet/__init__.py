"""Changes to what is written in ink: fields, lists and house rules."""
