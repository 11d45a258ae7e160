"""The actions that controls carry. `app.dispatch` handles them."""

from rules.hints import Any, Callable, Json
from rules.shapes import changed


def actions_of(module: str) -> Callable[..., Json]:
    """With `do = actions_of(__name__)`, `do("join", side="pc")` calls that module's `on_join`."""
    return lambda handler, **fields: changed(fields, do=f"{module}:{handler}")


def run(command: str, **arguments: Any) -> Json:
    return {"do": "run", "command": command, "with": arguments}


def then(action: Json, *, say: str = "", close: bool = False) -> Json:
    """After a `run`: say something, with an offer to undo it, or close the sheet."""
    return changed(action, say=say, close=close)


def edit(record: str, *path: str | int) -> Json:
    """The control supplies the value."""
    return {"do": "edit", "record": record, "path": path}


def set_ui(name: str) -> Json:
    return {"do": "set", "name": name}


def prefer(name: str) -> Json:
    return {"do": "prefer", "name": name}


def to(action: Json, value: Any) -> Json:
    """An action with its value fixed, for a button."""
    return changed(action, value=value)


def open_sheet(function: str, **arguments: Any) -> Json:
    """`function` is "module:name", and is called with the page and these arguments."""
    return {"do": "sheet", "sheet": function, "with": arguments}
