"""Numbers as people type and read them."""

from rules.errors import Malformed

_SIGNS = {"+": 1, "＋": 1, "±": 1, "-": -1, "−": -1, "–": -1, "—": -1, "‐": -1, "‑": -1, "－": -1}
_SPACES = " \t\r\n\u00a0\u2009\u202f\u200b\u3000\ufeff"
_DIGITS = "0123456789０１２３４５６７８９"


def trimmed(typed: str) -> str:
    """Without the spaces around it. MicroPython's `strip` would cut through UTF-8 characters."""
    letters = list(typed)
    start, end = 0, len(letters)
    while start < end and letters[start] in _SPACES:
        start += 1
    while end > start and letters[end - 1] in _SPACES:
        end -= 1
    return "".join(letters[start:end])


def whole_number(typed: str, problem: str = "must be a whole number, such as 3 or −1") -> int:
    """Reads " +3", "−1" or "- 2"."""
    digits = trimmed(typed)
    sign = _SIGNS.get(digits[:1])
    if sign:
        digits = trimmed(digits[1:])
    if not 0 < len(digits) < 16 or not all(digit in _DIGITS for digit in digits):
        raise Malformed(problem)
    return (sign or 1) * int("".join([str(_DIGITS.index(digit) % 10) for digit in digits]))


def signed(number: int) -> str:
    """With its sign, and a true minus: +3, −1, 0."""
    return f"+{number}" if number > 0 else plain(number)


def plain(number: int) -> str:
    return f"−{-number}" if number < 0 else str(number)


def without_number(name: str) -> str:
    """The second goblin is "Goblin 2"."""
    stem, _, number = name.rpartition(" ")
    return stem if stem and number.isdigit() else name
