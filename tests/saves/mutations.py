"""Seeded damage to JSON values."""

import copy

ODD = [None, True, 0, -1, 1, 7, 10**20, 1.5, "", "x", "track.game", "a:b", [], [[]], {}, {"x": 1}]


def _places(value):
    if isinstance(value, dict | list):
        for step in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, step
            yield from _places(value[step])


def mutated(value, generator):
    """A copy with one part dropped, replaced, or taken from elsewhere."""
    value = copy.deepcopy(value)
    places = list(_places(value))
    (holder, step), (other, other_step) = generator.choices(places, k=2)
    how = generator.random()
    if how < 0.2:
        del holder[step]
    else:
        holder[step] = copy.deepcopy(generator.choice(ODD) if how < 0.8 else other[other_step])
    return value
