"""`brink odds`: the Lab's questions at the command line."""

import json
import sys

from brink.odds.arguments import read_request
from brink.odds.printing import readable
from rules.errors import BrinkError
from rules.odds.lab import Answer, side_by_side
from rules.odds.lab.tables import csv_in_steps
from rules.odds.work import finish


def main(argv: list[str]) -> int:
    try:
        request = read_request(argv)
        answers = [
            finish(request.question.fill(Answer(), rules, request.values))
            for rules in request.rule_sets
        ]
    except BrinkError as error:
        print(f"brink odds: {error}", file=sys.stderr)
        return 2
    answer = answers[0] if len(answers) == 1 else side_by_side(*answers)
    if request.style == "json":
        print(json.dumps(answer.to_json()))
    elif request.style == "csv":
        print(finish(csv_in_steps(answer, exact=request.exact)), end="")
    else:
        # A pipe on Windows, for one, cannot take a true minus.
        print(readable(request, answer).translate(str.maketrans("−–’", "--'")))
    return 0
