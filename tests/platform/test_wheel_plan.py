from tooling.modules import Plan, read_modules

SOURCES = {
    "app/__init__.py": "",
    "app/main.py": """
from . import shell
if TYPE_CHECKING:
    from app.lab import screen
def later():
    import app.cast
""",
    "app/shell.py": "try:\n    from rules.dice import roll\nexcept ImportError:\n    pass",
    "app/cast.py": "from .lab.screen import view",
    "app/lab/__init__.py": "",
    "app/lab/screen.py": "import rules.odds.chain\nfrom .. import shell",
    "rules/__init__.py": "",
    "rules/dice.py": "",
    "rules/odds/__init__.py": "",
    "rules/odds/chain.py": "from rules import dice",
}


def plan_of(folder):
    for path, source in SOURCES.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(source)
    return Plan(read_modules((folder / "app", folder / "rules")))


def test_the_first_wheel_holds_only_what_starting_imports(tmp_path):
    first = {module.name for module in plan_of(tmp_path).wheels["first"]}
    assert first == {"app", "app.main", "app.shell", "rules", "rules.dice"}


def test_a_later_module_needs_the_wheels_and_features_of_all_that_it_imports(tmp_path):
    needs = plan_of(tmp_path).needs({"lab", "share"})
    assert needs["app.cast"] == (["app", "app.lab", "rules.odds"], ["lab"])
    assert needs["rules.odds.chain"] == (["rules.odds"], [])
    assert "app.shell" not in needs
