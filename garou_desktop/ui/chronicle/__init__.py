"""The Chronicle page: evenings of play, the people met, deeds of Renown and the character's story."""
