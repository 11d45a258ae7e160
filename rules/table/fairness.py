"""How a die's tally compares with a fair die's: Pearson's chi-squared test."""

import math

# Below this many expected falls of each face, the test's approximation is poor.
FEWEST_PER_FACE = 5


def chance_of_as_uneven(counts: list[int]) -> float | None:
    """How often a fair die falls at least this unevenly, or None if it is too early to tell."""
    rolls, sides = sum(counts), len(counts)
    if rolls < FEWEST_PER_FACE * sides:
        return None
    statistic = (sides * sum([count * count for count in counts]) - rolls * rolls) / rolls
    return _upper_tail(statistic / 2, (sides - 1) / 2)


def _upper_tail(x: float, a: float) -> float:
    """The regularised upper incomplete gamma function, for `a` a multiple of a half."""
    is_whole = a == int(a)
    tail = 0.0 if is_whole else math.erfc(math.sqrt(x))
    power = 0.0 if is_whole else 0.5
    while power < a:
        tail += x**power * math.exp(-x) / math.gamma(power + 1)
        power += 1
    return min(tail, 1.0)


def usual_range(counts: list[int]) -> tuple[float, float]:
    """Where a fair die's count of one face lies about 19 times in 20."""
    expected = sum(counts) / len(counts)
    spread = 1.96 * math.sqrt(expected * (1 - 1 / len(counts)))
    return max(expected - spread, 0), expected + spread
