"""The Lab's questions. The page, the `brink odds` command and Python programs all ask these."""

from rules.odds.lab.answer import Answer
from rules.odds.lab.arguments import ARGUMENTS
from rules.odds.lab.catalogue import QUESTIONS, ask, question_named
from rules.odds.lab.comparisons import side_by_side

__all__ = ["ARGUMENTS", "QUESTIONS", "Answer", "ask", "question_named", "side_by_side"]
