"""The chronicle: evenings of play, and the people met in them."""
