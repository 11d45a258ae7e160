"""The peer: the standard Conflict Track as a well-written, cached icepool program.

Run as a script, it works out the whole grid.
"""

from functools import cache

import icepool


@cache
def level(target):
    return icepool.d10.map(lambda face: face if face <= min(target, 9) else 0)


@cache
def margin(pc, npc):
    return level(pc) - level(npc)


def penalty(behind):
    return (behind >= 3) + (behind >= 7)


def pc_wins(pc, npc):
    @cache
    def step(position):
        if abs(position) >= 10:
            return position
        moves = margin(pc - penalty(-position), npc - penalty(position))
        return (moves + position).clip(-10, 10)

    return icepool.Die([0]).map(step, star=False, repeat="inf").probability(10)


def forget():
    level.cache_clear()
    margin.cache_clear()


def grid():
    return [[pc_wins(pc, npc) for npc in range(1, 10)] for pc in range(1, 10)]


if __name__ == "__main__":
    print(grid())
