"""The game's data, by id: the catalogue, tribes, situations, foes, encounters and samples."""
