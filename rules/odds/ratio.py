"""Exact fractions. MicroPython has no `fractions`."""

from rules.hints import Any

__all__ = ["Ratio", "gcd"]

try:
    from math import gcd
except ImportError:

    def gcd(a: int, b: int) -> int:  # type: ignore[misc]
        while b:
            a, b = b, a % b
        return abs(a)


def _digits(number: int) -> str:
    """CPython refuses to print a number of more than 4,300 digits at once."""
    if number >> 14000 == 0:
        return str(number)
    high, low = divmod(number, 10**4000)
    return _digits(high) + str(10**4000 + low)[1:]


def _terms(number: Any) -> tuple[int, int]:
    if isinstance(number, Ratio):
        return number.part, number.whole
    return (number, 1) if isinstance(number, int) else number.as_integer_ratio()


class Ratio:
    """`part` out of `whole`. It is reduced only when printed, which a screen seldom needs."""

    def __init__(self, part: int, whole: int = 1) -> None:
        self.part = part
        self.whole = whole

    def __str__(self) -> str:
        common = gcd(self.part, self.whole)
        text = ("-" if self.part < 0 else "") + _digits(abs(self.part) // common)
        return text if common == self.whole else text + "/" + _digits(self.whole // common)

    def __repr__(self) -> str:
        return f"Ratio({str(self).replace('/', ', ')})"

    def __bool__(self) -> bool:
        return self.part != 0

    def __eq__(self, other: object) -> bool:
        is_number = isinstance(other, (Ratio, int)) or hasattr(other, "as_integer_ratio")
        return is_number and not self - other

    def __hash__(self) -> int:
        return hash(self.part // self.whole)

    def __lt__(self, other: Any) -> bool:
        part, whole = _terms(other)
        return self.part * whole < part * self.whole

    def __gt__(self, other: Any) -> bool:
        part, whole = _terms(other)
        return self.part * whole > part * self.whole

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other

    def __add__(self, other: Any) -> "Ratio":
        part, whole = _terms(other)
        if self.whole == whole:
            return Ratio(self.part + part, whole)
        return Ratio(self.part * whole + part * self.whole, self.whole * whole)

    def __sub__(self, other: Any) -> "Ratio":
        part, whole = _terms(other)
        return self + Ratio(-part, whole)

    def __rsub__(self, other: Any) -> "Ratio":
        return Ratio(*_terms(other)) - self

    def __mul__(self, other: Any) -> "Ratio":
        part, whole = _terms(other)
        return Ratio(self.part * part, self.whole * whole)

    __radd__, __rmul__ = __add__, __mul__

    def __abs__(self) -> "Ratio":
        return Ratio(abs(self.part), self.whole)

    def __float__(self) -> float:
        return self.value

    @property
    def value(self) -> float:
        """As a float. MicroPython would turn each huge term into infinity before dividing."""
        shift = 64
        while self.part and shift < 960 and abs(self.part) << shift - 60 < self.whole:
            shift += 64
        return (self.part << shift) // self.whole / (1 << shift)

    def decimal(self, places: int = 1) -> str:
        """Rounded half away from zero, with a true minus."""
        scaled = (2 * abs(self.part) * 10**places + self.whole) // (2 * self.whole)
        units, rest = divmod(scaled, 10**places)
        sign = "−" if self.part < 0 and scaled else ""
        return sign + str(units) + ("." + str(10**places + rest)[1:] if places else "")

    def percent(self, decimals: int = 0) -> str:
        """Such as "74%". Only a certainty reads 0% or 100%; near them it is "<1%" or ">99%"."""
        if self.part in (0, self.whole):
            return "100%" if self.part else "0%"
        steps = 100 * 10**decimals
        if 0 < 2 * steps * self.part < self.whole:
            return "<" + Ratio(100, steps).decimal(decimals) + "%"
        if 0 < 2 * steps * (self.whole - self.part) <= self.whole:
            return ">" + Ratio(100 * (steps - 1), steps).decimal(decimals) + "%"
        return Ratio(100 * self.part, self.whole).decimal(decimals) + "%"
