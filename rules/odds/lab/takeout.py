"""Attacking one target again and again, while its Wound Die starts to spoil its Armour rolls."""

from rules.hints import Generator
from rules.monitors.combat import armour_attempt, wounded
from rules.monitors.options import Rules
from rules.monitors.penalties import WOUND, hampers_by_default, is_out, wound_die
from rules.odds.distribution import Distribution, die, mixture
from rules.odds.monitors import beats_armour
from rules.odds.ratio import Ratio, gcd

OUT = "out"


class Target:
    def __init__(self, armour: int, pool: int, wounds: int, rules: Rules) -> None:
        self.armour = armour
        self.pool = pool
        self.wounds = wounds
        self.rules = rules

    def wound_dice(self, wounds: int) -> list[int]:
        """The die that hampers its Armour roll, if any does."""
        sides = wound_die(wounds, self.pool, self.rules)
        hampers = sides and hampers_by_default(WOUND, is_armour=True, rules=self.rules)
        return [sides] if hampers else []


class Takeout:
    """A Markov chain, one step for each attack.

    A state is the Wounds lost, the attacks made since the target's last turn, and the value that
    its Wound Die rolled then. Just after that turn the value is still open.
    """

    def __init__(
        self, hits: Ratio, penetration: int, strength: int, target: Target, per_turn: int
    ) -> None:
        self._hits = hits
        self._penetration = penetration
        self._strength = strength
        self._target = target
        self._per_turn = per_turn
        self._lands: dict[int, Ratio] = {}
        self.start = (target.wounds, 0, 0)
        self.moves: dict[tuple[int, int, int], Distribution] = {}

    def _attack(self, wounds: int, made: int, value: int) -> Distribution:
        target = self._target
        if value not in self._lands:
            save = armour_attempt(target.armour, self._penetration, value, target.rules)
            self._lands[value] = self._hits * beats_armour(save)
        lands = self._lands[value]
        turn = (made + 1, value) if made + 1 < self._per_turn else (0, 0)
        after = wounded(wounds, target.pool, self._strength)
        weights = [((after,) + turn, lands.part), ((wounds,) + turn, lands.whole - lands.part)]
        return Distribution({state: weight for state, weight in weights if weight})

    def explore(self) -> Generator[None, None, None]:
        waiting = [self.start]
        while waiting:
            state = waiting.pop()
            wounds, made, value = state
            if state in self.moves or is_out(wounds, self._target.pool):
                continue
            dice = [] if made else self._target.wound_dice(wounds)
            values = die(dice[0]).weights if dice else {value: 1}
            move = mixture([(self._attack(wounds, made, v), w) for v, w in values.items()])
            self.moves[state] = move
            waiting.extend(move.weights)
            yield

    def expected_attacks(self) -> Generator[None, None, Ratio | None]:
        """None if the target may never go down. Call `explore` first.

        Wounds only rise, so the worst come first. The only way back to a state is through the
        turn's start at the same Wounds, so each mean is `fixed + again × the mean from there`.
        """
        terms: dict[tuple[int, int, int], tuple[Ratio, Ratio]] = {}
        means: dict[int, Ratio] = {}
        for state in sorted(self.moves, reverse=True):
            wounds, move = state[0], self.moves[state]
            fixed, again = Ratio(1), Ratio(0)
            for onward, weight in move.weights.items():
                chance = Ratio(weight, move.total)
                if onward == (wounds, 0, 0):
                    again += chance
                elif onward in self.moves:
                    more, back = terms[onward]
                    if onward[0] == wounds:
                        again += chance * back
                    elif back:
                        more += back * means[onward[0]]
                    fixed = _reduced(fixed + chance * more)
                yield
            terms[state] = fixed, _reduced(again)
            if state[1] == 0:
                if again == 1:
                    return None
                means[wounds] = _reduced(fixed * Ratio(again.whole, again.whole - again.part))
                terms[state] = means[wounds], Ratio(0)
        return means[self.start[0]]


def _reduced(ratio: Ratio) -> Ratio:
    common = gcd(ratio.part, ratio.whole)
    return Ratio(ratio.part // common, ratio.whole // common)
