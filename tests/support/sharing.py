"""Relays on loopback, and the GM's taps that share a table."""

import asyncio
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from amqtt.client import MQTTClient
from playwright.sync_api import expect

from tests.support import hosting
from tooling.project import environment

MOSQUITTO = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
# Mosquitto 2.0.11 will not start with only a WebSocket listener.
MOSQUITTO_CONFIG = """\
listener {plain} 127.0.0.1
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
allow_anonymous true
set_tcp_nodelay true
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class BuiltInRelay(ExitStack):
    """`brink serve`, which can be stopped and started again at the same address."""

    port = 0
    address = ""

    def start(self):
        command = [sys.executable, "-m", "brink", "serve", "--port", str(self.port)]
        self.site = self.enter_context(hosting.running(command, env=environment()))
        self.port = urlsplit(self.site).port
        self.socket = f"ws://127.0.0.1:{self.port}/relay"
        return self


class Mosquitto(ExitStack):
    """A broker of its own, beside a static `site`."""

    def __init__(self, site, folder):
        super().__init__()
        self.site, self.port, self.config = site, free_port(), folder / "mosquitto.conf"
        self.address = self.socket = f"ws://127.0.0.1:{self.port}"
        self.config.write_text(MOSQUITTO_CONFIG.format(plain=free_port(), port=self.port))

    def start(self):
        process = subprocess.Popen([MOSQUITTO, "-c", self.config], stderr=subprocess.DEVNULL)
        self.enter_context(process)
        self.callback(process.kill)
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        raise RuntimeError("Mosquitto did not start")


def visit_relay(relay, publish=()):
    """As a stranger: publishes (topic, bytes) pairs, and returns what is retained, by topic."""

    async def visit():
        client, retained = MQTTClient(config={"auto_reconnect": False}), {}
        await client.connect(relay.socket)
        for topic, payload in publish:
            await client.publish(topic, payload, qos=0)
        await client.subscribe([("brink/+/+/kept", 0)])
        with suppress(TimeoutError):
            while message := await client.deliver_message(timeout_duration=0.5):
                retained[message.topic] = bytes(message.data)
        await client.disconnect()
        return retained

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, visit()).result()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def share(gm, relay, newcomers=()):
    """From `#/share`: shares the table, and adds these players beside Barry."""
    button(gm, "Share table").click()
    if relay.address:
        gm.get_by_label("Relay address").fill(relay.address)
        button(gm, "Share table").click()
    expect(gm.get_by_text("Players can join")).to_be_visible()
    if newcomers:
        gm.get_by_label("New player character").focus()
    for name in newcomers:
        gm.keyboard.insert_text(name)
        gm.keyboard.press("Enter")
        expect(gm.get_by_role("heading", name=name, exact=True)).to_be_visible()


def link_of(gm, name):
    """The fragment of a seat's link."""
    label = "Display link" if name == "Display" else f"Link for {name}"
    return "#" + urlsplit(gm.locator(f'input[aria-label="{label}"]').input_value()).fragment
