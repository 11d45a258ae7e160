"""The solver against its own equations, on walks more irregular than any track."""

from hypothesis import given
from hypothesis import strategies as st

from rules.odds.distribution import Distribution
from rules.odds.walk import Walk
from rules.odds.work import finish

WEIGHTS = st.integers(1, 9) | st.integers(1, 10**200)
MOVING = st.dictionaries(st.integers(-6, 6), WEIGHTS, min_size=1).filter(lambda w: min(w) < 0)


@given(st.lists(MOVING | st.just({0: 1}), min_size=1, max_size=14))
def test_each_figure_is_the_mean_of_those_that_it_leads_to(weights):
    moves = [Distribution(each) for each in weights]
    walk = finish(Walk(moves).solve())

    def at(position):
        if 0 <= position < len(moves):
            return walk.figures(position)
        return walk.whole * (position > 0), 0, 0

    assert walk.whole > 0
    for position, move in enumerate(moves):
        sums = [sum(w * at(position + s)[i] for s, w in move.weights.items()) for i in range(3)]
        sums[2] += walk.whole * move.total
        expected = [0, walk.whole, 0] if move.weights == {0: 1} else sums
        assert [figure * move.total for figure in at(position)] == expected
    middle = len(moves) // 2
    assert finish(Walk(moves).solve_from(middle)).figures(middle) == at(middle)
