"""The arguments that the articles themselves make, and what the odds say to each."""

from rules.hints import Callable, Json
from rules.odds.lab.answer import CHANCE, Answer, shown
from rules.odds.ratio import Ratio


class Argument:
    """A question with its rule sets: the defaults against `against`, if there is a second.

    `finding` reads the answer, or the two `side_by_side`, and sums it up in a sentence or two.
    """

    def __init__(
        self,
        name: str,
        words: tuple[str, str],
        question: str,
        against: Json | None,
        finding: Callable[[Answer], str],
    ) -> None:
        self.name = name
        self.title, self.about = words
        self.question = question
        self.against = against
        self.finding = finding


def _at(answer: Answer, key: str, row: int) -> str:
    return shown(answer[key][answer.axes[0].values.index(row)], CHANCE)


def _sliding(both: Answer) -> str:
    losses = []
    for key, sign in (("pc_wins", 1), ("npc_wins", -1)):
        for i, (fixed, sliding) in enumerate(zip(both[key + "_a"], both[key + "_b"])):
            losses += [fixed[j] - sliding[j] for j in range(len(fixed)) if sign * (i - j) > 0]
    lost = [loss for loss in losses if loss.part > 0]
    count = "all" if len(lost) == len(losses) else f"{len(lost)} of the"
    return (
        f"With sliding ends the higher Trait wins less often in {count} {len(losses)} "
        f"uneven match-ups, by up to {max(lost + [Ratio(0)]).percent(1)[:-1]} points."
    )


def _surprises(both: Answer) -> str:
    fixed, sliding = [both["pc_in_one_round_" + k] + both["npc_in_one_round_" + k] for k in "ab"]
    return (
        f"One round settles this conflict {fixed.percent(1)} of the time with fixed ends, "
        f"and {sliding.percent(1)} with sliding ends."
    )


def _whiffs(answer: Answer) -> str:
    return (
        f"At Trait 5, nothing happens in {_at(answer, 'blackjack', 5)} of roll-offs, "
        f"against {_at(answer, 'attack_then_defence', 5)} of attacks the old way."
    )


def _criticals(both: Answer) -> str:
    low, high = min(2, both["attribute"][-1]), min(19, both["attribute"][-1])
    shares = [_at(both, "exceptional_share_" + k, row) for k in "ba" for row in (low, high)]
    return (
        f"A fixed face makes {shares[0]} of successes exceptional at Attribute {low}, and "
        f"{shares[1]} at {high}. Thresholds make it {shares[2]} and {shares[3]}."
    )


def _modifiers(both: Answer) -> str:
    chances = [_at(both, "success_" + k, row) for row in (3, -3) for k in "ab"]
    return (
        f"Counting them takes success at +3 from {chances[0]} to {chances[1]}, "
        f"and at −3 from {chances[2]} to {chances[3]}."
    )


ARGUMENTS = [
    Argument(
        "sliding",
        ("Fixed or sliding ends?", "Sliding ends were meant to make Traits count for more."),
        "grid",
        {"ends": "sliding"},
        _sliding,
    ),
    Argument(
        "surprises",
        ("Are conflicts too predictable?", "The author wishes that one lucky roll could win."),
        "comebacks",
        {"ends": "sliding"},
        _surprises,
    ),
    Argument(
        "whiffs",
        ("How often does nothing happen?", "The roll-off was meant to end misses and blocks."),
        "stalls",
        None,
        _whiffs,
    ),
    Argument(
        "criticals",
        ("Thresholds or a fixed critical?", "Thresholds were meant to save stunts for experts."),
        "criticals",
        {"degrees": "fixed"},
        _criticals,
    ),
    Argument(
        "modifiers",
        ("Do modifiers count against a Penalty Die?", "The author guesses that would help PCs."),
        "modifiers",
        {"penalty_with_modifiers": True},
        _modifiers,
    ),
]
