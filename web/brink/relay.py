"""The MQTT broker behind a shared table. It takes its connections from the web server's port."""

import asyncio
import logging
import socket
import threading
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from amqtt.adapters import ReaderAdapter, WebSocketsWriter
from amqtt.broker import Broker
from websockets import Request, Response, ServerProtocol, Subprotocol
from websockets.asyncio.server import Server, ServerConnection

LARGEST_PACKET = 256 * 1024
PING_SECONDS = 10  # amqtt never drops a silent client, so the WebSocket does
CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class _Broker(Broker):  # type: ignore[misc]
    async def _publish_retained_messages_for_subscription(
        self, subscription: tuple[str, int], session: Any
    ) -> None:
        """amqtt would greet a new client with what is retained for everyone's subscriptions."""
        if any(each is session for each, _ in self.subscriptions.get(subscription[0], [])):
            await super()._publish_retained_messages_for_subscription(subscription, session)


class _Reader(ReaderAdapter):  # type: ignore[misc]
    """amqtt's own takes a packet of any size, and fills out one that is cut off with repeats."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._unread = bytearray()

    async def read(self, n: int = -1) -> bytes:
        if n > LARGEST_PACKET:
            raise ConnectionError("The packet is too large.")
        while len(self._unread) < n:
            self._unread += await self._connection.recv(decode=False)
        data = bytes(self._unread[:n])
        del self._unread[:n]
        return data

    def feed_eof(self) -> None:
        """Closing the WebSocket ends a read."""


class _WebSockets(Server):
    def is_serving(self) -> bool:
        return True  # it has no listening socket of its own


def _refuse_other_sites(connection: ServerConnection, request: Request) -> Response | None:
    """Browsers let any site open a WebSocket to this computer."""
    origin = request.headers.get("Origin")
    if origin and urlsplit(origin).netloc != request.headers.get("Host"):
        return connection.respond(HTTPStatus.FORBIDDEN, "This relay serves only its own page.\n")
    return None


class Relay:
    """Runs on a thread of its own until the program ends, and holds nothing on disk."""

    def __init__(self) -> None:
        # They report every phone that goes to sleep.
        for name in ("amqtt", "websockets", "transitions"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._server = asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()

    async def _start(self) -> Server:
        broker = _Broker(CONFIG)
        await broker.start()

        async def serve(client: ServerConnection) -> None:
            await broker.external_connected(_Reader(client), WebSocketsWriter(client), "default")

        return _WebSockets(serve, process_request=_refuse_other_sites)

    def adopt(self, client: socket.socket) -> None:
        """Takes over a connection whose WebSocket request is still unread."""
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        accepting = self._loop.connect_accepted_socket(self._connection, client)
        asyncio.run_coroutine_threadsafe(accepting, self._loop)

    def _connection(self) -> ServerConnection:
        protocol = ServerProtocol(subprotocols=[Subprotocol("mqtt")], max_size=LARGEST_PACKET)
        return ServerConnection(
            protocol, self._server, ping_interval=PING_SECONDS, ping_timeout=PING_SECONDS
        )
