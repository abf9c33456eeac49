"""What a screen reader says of a card or a move."""


def read_out(*parts: str) -> str:
    """With one full stop between each and the next."""
    return ". ".join(each.rstrip(".") for each in parts if each)
