"""The roll that both games share: as high as you can without going over."""


def is_success(face: int, target: int) -> bool:
    return face <= target


def success_level(face: int, target: int) -> int:
    """The face of a success. A failure counts as 0."""
    return face if is_success(face, target) else 0


def margin(first_level: int, second_level: int) -> int:
    """The roll-off: by how much the first beats the second. Negative when the second wins."""
    return first_level - second_level
