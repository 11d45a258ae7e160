"""Every question, and the quick way to ask one."""

from rules import monitors, track
from rules.errors import Malformed
from rules.hints import Any, Json
from rules.odds.lab import attacks, checks, many_conflicts, one_conflict, penalty_dice
from rules.odds.lab.answer import Answer
from rules.odds.lab.question import MONITORS, TRACK, Question
from rules.odds.work import finish

QUESTIONS = many_conflicts.QUESTIONS + one_conflict.QUESTIONS
QUESTIONS += checks.QUESTIONS + penalty_dice.QUESTIONS + attacks.QUESTIONS
GAME_NAMES = {TRACK: "Conflict Track", MONITORS: "Monitors"}
_RULES: Json = {TRACK: track.Rules, MONITORS: monitors.Rules}
_OPTIONS = {TRACK: track.options.RULES, MONITORS: monitors.options.RULES}


def question_named(name: str) -> Question:
    for question in QUESTIONS:
        if question.name == name:
            return question
    raise Malformed("must be one of " + ", ".join([q.name for q in QUESTIONS]), "The question")


def rules_for(game: str, options: Json) -> Any:
    """Checked before they become keywords, since they may come from a file or a link."""
    return _RULES[game](**_OPTIONS[game](options))


def ask(name: str, rules: Any = None, **values: Any) -> Answer:
    """Answers a question under `rules`, the `Rules` of its game, or else under the defaults."""
    question = question_named(name)
    if rules is not None and not isinstance(rules, _RULES[question.game]):
        raise Malformed(f"must be a rules.{question.game}.Rules", "rules")
    return finish(question.fill(Answer(), rules or rules_for(question.game, {}), values))


def changes(options: Json, base: Json) -> Json:
    """The options that differ from those of `base`."""
    return {name: value for name, value in options.items() if value != base[name]}
