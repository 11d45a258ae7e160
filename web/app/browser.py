"""The one module that touches the browser, through `static/js/bridge.js`.

Everything crosses as JSON text: MicroPython cuts integers to 32 bits on the way.
"""

import json
import time

import js

from app.host import Host, HostError, Reply
from rules.hints import Any, Callable, Json


class Browser(Host):
    def __init__(self) -> None:
        self._bridge = js.brink
        self._replies: dict[int, Reply] = {}
        self._calls = 0

    def listen(self, dispatch: Callable[[Json], None], draw: Callable[[], None]) -> None:
        def hear(text: str) -> None:
            message = json.loads(text)
            if "reply" in message:
                error = message.get("error")
                reply = self._replies.pop(message["reply"])
                reply.settle(message.get("value"), error and HostError(*error))
            else:
                dispatch(message)
            draw()

        # Pyodide would free a function passed as an argument when the call returned.
        self._bridge.python = hear
        self._bridge.listening()

    def call(self, name: str, argument: Any = None) -> Reply:
        self._calls += 1
        reply = self._replies[self._calls] = Reply()
        self._bridge.call(self._calls, name, json.dumps(argument))
        return reply

    def draw(self, frame: Json) -> None:
        self._bridge.draw(json.dumps(frame))

    def random_byte(self) -> int:
        return int(self._bridge.randomByte())

    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def new_id(self) -> str:
        return str(self._bridge.newId())

    def folded(self, text: str) -> str:
        return str(self._bridge.folded(text))

    def preference(self, name: str) -> Any:
        return json.loads(self._bridge.preference(name))

    def prefer(self, name: str, value: Any) -> None:
        self._bridge.prefer(name, json.dumps(value))
