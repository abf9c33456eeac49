"""What the window and the printed sheet both draw: fonts, dots, boxes and moons."""
