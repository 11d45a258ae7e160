"""A simulated clock, relay and browser, under the page's real sharing code."""

import heapq
import json

from app.host import Host, HostError, Reply

TEN_YEARS_MS = 315_000_000_000


class Chance:
    """Seeded, and the same on every interpreter."""

    def __init__(self, seed):
        self.state = seed

    def below(self, limit):
        self.state = (self.state * 48271) % 2147483647
        return self.state % limit

    def percent(self, chance):
        return self.below(100) < chance

    def choice(self, items):
        return items[self.below(len(items))]


class World:
    """The relay loses, repeats and delays messages by `loss`, `repeats` (percent) and `delay`."""

    def __init__(self, seed=1):
        self.chance = Chance(seed)
        self.now = TEN_YEARS_MS
        self.loss = self.repeats = self.delay = 0
        self.is_up = True
        self.sockets = []
        self.retained = {}
        self.traffic = None  # a list, for a test that watches the relay
        self._agenda = []
        self._count = 0

    def count(self):
        self._count += 1
        return self._count

    def after(self, ms, action):
        heapq.heappush(self._agenda, (self.now + ms, self.count(), action))

    def run(self, ms):
        end = self.now + ms
        while self._agenda and self._agenda[0][0] <= end:
            self.now, _, action = heapq.heappop(self._agenda)
            action()
        self.now = end

    def publish(self, address, part, key, text, retain=False):
        if self.traffic is not None:
            self.traffic.append((address, part, key, text))
        if retain and text == "null":
            self.retained.pop(address, None)
            return
        if retain:
            self.retained[address] = (key, text)
        for socket in self.sockets:
            if socket.listens(address, part):
                for _ in range(self.chance.percent(self.repeats) + 1):
                    if not self.chance.percent(self.loss):
                        self.deliver(socket, address, part, key, text)

    def deliver(self, socket, *message):
        self.after(1 + self.chance.below(self.delay + 1), lambda: socket.hear(*message))

    def stop_relay(self):
        self.is_up, self.retained = False, {}
        for socket in list(self.sockets):
            socket.drop()


class Socket:
    """Stands in for `static/share/wire.js`. A message opens only with the key that sealed it."""

    def __init__(self, browser, options):
        self.browser, self.world, self.options = browser, browser.world, options
        self.keys, self.events, self.waiter = options["keys"], [], None
        self.is_on = True
        if options["is_gm"]:
            self.tell({"is": "leading"})
        self.world.after(5, self.connect)

    def connect(self):
        if self.is_on and not self.world.is_up:
            self.world.after(300, self.connect)
        elif self.is_on:
            self.world.sockets.append(self)
            self.tell({"is": "up"})
            for address, part in self.options["fetch"]:
                if address in self.world.retained:
                    self.world.deliver(self, address, part, *self.world.retained[address])

    def drop(self, for_ms=100):
        if self in self.world.sockets:
            self.world.sockets.remove(self)
            address, part, will = self.options["will"]
            self.world.publish(address, part, self.keys.get(address), json.dumps(will))
            self.tell({"is": "down", "refused": False})
            self.world.after(for_ms, self.connect)

    def close(self):
        self.is_on = False
        self.drop()
        self.tell({"is": "closed"})

    def listens(self, address, part):
        return [address, part] in self.options["listen"] or ["+", part] in self.options["listen"]

    def hear(self, address, part, key, text):
        if self in self.world.sockets and key == self.keys.get(address):
            self.tell({"is": part, "address": address, "message": json.loads(text)})

    def send(self, letters):
        for each in letters if self in self.world.sockets else []:
            address, text = each["address"], json.dumps(each["message"])
            self.world.publish(address, each["part"], self.keys[address], text, each["retain"])
        return self in self.world.sockets

    def tell(self, event):
        self.events.append(event)
        self.answer(self.waiter)

    def answer(self, reply):
        if reply and reply is self.waiter:
            events, self.events, self.waiter = self.events, [], None
            self.browser.settle(reply, 0, lambda: events)

    def next(self, reply, ms):
        self.waiter = reply
        if self.events:
            self.answer(reply)
        else:
            self.world.after(ms, lambda: self.answer(reply))


class Browser(Host):
    """One tab. `rows` and `preferences` outlive it; a write that is under way does not."""

    def __init__(self, world, rows, preferences, release="one"):
        self.world, self.rows, self.preferences, self.release = world, rows, preferences, release
        self.sockets = {}
        self.is_alive = True

    def crash(self):
        self.is_alive = False
        for socket in self.sockets.values():
            socket.close()

    def settle(self, reply, ms, work):
        def finish():
            if self.is_alive:
                try:
                    value = work()
                except HostError as error:
                    reply.settle(None, error)
                else:
                    reply.settle(value)

        self.world.after(ms, finish)

    def call(self, name, argument=None):
        reply, argument = Reply(), json.loads(json.dumps(argument))
        group, _, action = name.partition(".")
        if name == "wire.next":
            self.sockets[argument["id"]].next(reply, argument["ms"])
        elif group == "wire":
            done = self._wire(action, argument)
            self.settle(reply, 1, lambda: done)
        elif group == "store":
            self.settle(reply, 3, lambda: getattr(self, "_" + action)(argument))
        elif name == "share.random":
            digits = "".join(["%x" % self.world.chance.below(16) for _ in range(2 * argument)])
            self.settle(reply, 0, lambda: digits)
        elif name == "load":
            # So the page does without its backup reminders, as it does offline.
            reply.settle(None, HostError("TypeError", "Failed to fetch"))
        else:
            ms = {"pause": argument, "painted": 8, "share.stored": 3, "release": 0}[name]
            self.settle(reply, ms, lambda: self.release if name == "release" else None)
        return reply

    def _wire(self, action, argument):
        if action == "open":
            self.sockets[argument["id"]] = Socket(self, argument)
        socket = self.sockets[argument["id"]]
        if action == "keys":
            socket.keys = argument["keys"]
        elif action == "wake":
            socket.tell({"is": "woken"})
        elif action == "close":
            socket.close()
        return action == "send" and socket.send(argument["letters"])

    def _write(self, rows):
        if any(row["key"] in self.rows for row in rows.get("add", [])):
            raise HostError("Overtaken", "Another tab wrote first.")
        for row in rows.get("add", []) + rows["put"]:
            self.rows[row["key"]] = row["value"]
            if "scene" in row:
                scene = row["scene"].rpartition("/")[0] + "/"
                self.rows[scene] = self.rows.get(scene, [])[-47:] + [row["value"]]

    def _get(self, keys):
        return [self.rows.get(key) for key in keys]

    def _list(self, query):
        keys = [key for key in self.rows if key.startswith(query["prefix"]) and self.rows[key]]
        return [[key, self.rows[key]] for key in sorted(keys)]

    def _recent(self, query):
        return self.rows.get(query["prefix"], [])

    def random_byte(self):
        return self.world.chance.below(256)

    def now(self):
        return self.world.now

    def new_id(self):
        return f"{self.world.count():09d}"

    def preference(self, name):
        return json.loads(self.preferences.get(name, "null"))

    def prefer(self, name, value):
        self.preferences[name] = json.dumps(value)
