"""The answers being worked out for the desk, one for each rule set."""

from app.lab.desk import Desk
from app.page import Page
from rules.errors import BrinkError
from rules.hints import Any, Generator, Json
from rules.odds.lab import Answer, side_by_side
from rules.odds.lab.catalogue import rules_for
from rules.odds.lab.question import Question


class Study:
    """It outlives a change of view: the next view takes `steps` up where they stopped."""

    def __init__(
        self, question: Question, values: Json, rule_sets: list[Json], last: "Study | None"
    ) -> None:
        self.question = question
        self.values = values
        self.rule_sets = rule_sets
        # Changing one of two rule sets leaves the other's answer standing.
        is_same = last and (last.question, last.values) == (question, values)
        known = list(zip(last.rule_sets, last.answers)) if last and is_same else []
        done = [(options, answer) for options, answer in known if answer.is_whole]
        self.answers: list[Answer] = [
            ([answer for options, answer in done if options == wanted] + [Answer()])[0]
            for wanted in rule_sets
        ]
        self.problem = ""
        self.is_done = False
        self.steps = self._work()
        # Heat-map cells that are already in words, by rule set and series.
        self.cells: dict[tuple[int, str], list[list[Any]]] = {}

    def _work(self) -> Generator[None, None, None]:
        for letter, answer, options in zip("AB", self.answers, self.rule_sets):
            if answer.is_whole:
                continue
            rules = rules_for(self.question.game, options)
            try:
                yield from self.question.fill(answer, rules, self.values)
            except BrinkError as error:
                self.problem = (f"Rules {letter}: " if len(self.answers) > 1 else "") + str(error)
                break
        self.is_done = True

    def progress(self) -> float:
        return sum([answer.progress for answer in self.answers]) / len(self.answers)

    def together(self) -> Answer:
        return self.answers[0] if len(self.answers) == 1 else side_by_side(*self.answers)


def study_of(page: Page, desk: Desk) -> Study:
    asked = (desk.question, desk.values(), desk.rule_sets(page))
    study: Study | None = page.ui.get("lab.study")
    if study is None or (study.question, study.values, study.rule_sets) != asked:
        study = page.ui["lab.study"] = Study(*asked, last=study)
    return study
