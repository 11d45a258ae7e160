import pytest

from rules.table.fairness import chance_of_as_uneven, usual_range


# Two faces are off by `gap` each way, which gives a statistic of 2 gap² / expected. The chances
# are those of the chi-squared table: 7.815 on 3 degrees of freedom, 16.92 on 9 and 36.19 on 19.
@pytest.mark.parametrize(
    ("sides", "gap", "chance"), [(4, 1977, 0.05), (10, 2909, 0.05), (20, 4254, 0.01), (6, 0, 1)]
)
def test_the_chance_matches_the_published_table(sides, gap, chance):
    counts = [10**6 + gap, 10**6 - gap] + [10**6] * (sides - 2)
    assert abs(chance_of_as_uneven(counts) - chance) < 0.0002


def test_a_few_rolls_say_nothing_and_a_stuck_die_is_caught():
    assert chance_of_as_uneven([49] + [0] * 9) is None
    assert chance_of_as_uneven([50] + [0] * 9) < 1e-9
    assert chance_of_as_uneven([10**9] + [0] * 19) == 0


def test_the_usual_range_is_two_standard_deviations_wide():
    low, high = usual_range([10] * 10)
    assert (round(low * 100), round(high * 100)) == (412, 1588)
