"""Two sides, a track between them, and the rounds that move it."""

from rules.blackjack import margin
from rules.dice import Dice, Die
from rules.errors import Illegal, Malformed
from rules.hints import Iterable, Sequence
from rules.track.check import SIDES, Roll
from rules.track.options import DEFAULT_RULES, LONGEST_END, STANDARD_END, Rules, Threshold
from rules.typed import signed

PC = "pc"
NPC = "npc"
LARGEST_GROUP = 12
MOST_HELP = 3


def other(side: str) -> str:
    return NPC if side == PC else PC


def side_level(levels: Iterable[int]) -> int:
    """A side's Success Level, from those of its members who rolled."""
    return max(levels)


class Side:
    """One Trait for each member, the leader first, and the sum of each member's modifiers.

    `opening` is the Trait that sets a sliding end, for a side that has changed since the start.
    """

    def __init__(
        self,
        traits: Sequence[int],
        modifiers: Sequence[int] = (),
        *,
        is_situation: bool = False,
        opening: int = 0,
    ) -> None:
        if not 1 <= len(traits) <= LARGEST_GROUP:
            raise Malformed(f"must have 1 to {LARGEST_GROUP} members", "A side")
        self.traits = list(traits)
        self.modifiers = list(modifiers) or [0] * len(traits)
        if len(self.modifiers) != len(traits):
            raise Malformed("must be one for each member", "The modifiers")
        self.is_situation = is_situation
        self.opening = opening or max(traits)


class Round:
    """What a round came to. `after` keeps the full margin, so it can lie past an end."""

    def __init__(self, before: int, pc: list[Roll], npc: list[Roll]) -> None:
        self.rolls = {PC: pc, NPC: npc}
        self.margin = margin(side_level([r.level for r in pc]), side_level([r.level for r in npc]))
        self.before = before
        self.after = before + self.margin


class Conflict:
    """The rules of one conflict. It holds no position: each question is asked of one."""

    def __init__(self, pc: Side | int, npc: Side | int, rules: Rules = DEFAULT_RULES) -> None:
        self.rules = rules
        self.sides = {
            PC: Side([pc]) if isinstance(pc, int) else pc,
            NPC: Side([npc]) if isinstance(npc, int) else npc,
        }
        self.pc_end, self.npc_end = STANDARD_END, -STANDARD_END
        if rules.ends == "custom":
            self.pc_end, self.npc_end = rules.pc_end, rules.npc_end
        elif rules.ends == "sliding":
            self.pc_end, self.npc_end = self.sides[NPC].opening, -self.sides[PC].opening
            if not (0 < self.pc_end <= LONGEST_END and 0 < -self.npc_end <= LONGEST_END):
                raise Illegal(f"Sliding ends need Traits from 1 to {LONGEST_END}.")

    def winner(self, position: int) -> str | None:
        if position >= self.pc_end:
            return PC
        return NPC if position <= self.npc_end else None

    def require_open(self, position: int) -> None:
        if self.winner(position):
            ends = f"{signed(self.npc_end)} and {signed(self.pc_end)}"
            raise Illegal(f"The track is at {signed(position)}, which is not between {ends}.")

    def thresholds(self, side: str) -> list[Threshold]:
        """Those that `side` can fall to. One at or past its losing end never applies."""
        end = -self.npc_end if side == PC else self.pc_end
        return [threshold for threshold in self.rules.thresholds if threshold.at < end]

    def reached(self, side: str, position: int) -> list[Threshold]:
        behind = -position if side == PC else position
        return [t for t in self.thresholds(side) if t.at <= behind] if behind > 0 else []

    def penalty(self, side: str, position: int) -> int:
        """What being behind adds to all of a side's Traits: 0 or less."""
        reached = self.reached(side, position)
        if not reached or (self.sides[side].is_situation and self.rules.situation_immune):
            return 0
        amounts = [t.amount for t in reached if t.kind == "penalty"]
        return -(sum(amounts) if self.rules.penalties_stack or not amounts else max(amounts))

    def can_break_off(self, side: str, position: int) -> bool:
        return not any(threshold.kind == "bar" for threshold in self.reached(side, position))

    def help(self, side: str) -> int:
        """The leader's bonus, where only the leader rolls."""
        helpers = len(self.sides[side].traits) - 1
        return min(helpers, MOST_HELP) if self.rules.groups == "leader" else 0

    def targets(self, side: str, position: int) -> list[int]:
        """The target of each member who rolls."""
        members = self.sides[side]
        shared = self.penalty(side, position) + self.help(side)
        rolling = 1 if self.rules.groups == "leader" else len(members.traits)
        return [members.traits[i] + members.modifiers[i] + shared for i in range(rolling)]

    def is_stalemate(self, position: int) -> bool:
        """Whether nobody can succeed here, even with the lowest face."""
        targets = self.targets(PC, position) + self.targets(NPC, position)
        return not Roll(1, max(targets), self.rules).is_success

    def play_round(self, position: int, dice: Dice) -> Round:
        """A die's owner is its side, and its purpose the member's place in that side."""
        self.require_open(position)
        pc, npc = self.targets(PC, position), self.targets(NPC, position)
        wanted = [Die(SIDES, PC, str(i)) for i in range(len(pc))]
        wanted += [Die(SIDES, NPC, str(i)) for i in range(len(npc))]
        rolls = [Roll(f, target, self.rules) for f, target in zip(dice.roll_all(wanted), pc + npc)]
        return Round(position, rolls[: len(pc)], rolls[len(pc) :])
