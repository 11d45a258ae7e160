"""The relay in `brink serve`, and `--lan`. Nothing here listens beyond loopback."""

import socket
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from brink import host, lan
from tests.support.sharing import BuiltInRelay

CONNECT = b"\x10\x0d\x00\x04MQTT\x04\x02\x00\x00\x00\x01"
CONNACK = b"\x20\x02\x00\x00"


@pytest.fixture(scope="module")
def relay(site_folder):
    with BuiltInRelay().start() as started:
        yield started


def dial(relay, **options):
    return connect(relay.socket, subprotocols=["mqtt"], proxy=None, **options)


def test_only_its_own_page_may_use_the_relay(relay):
    with dial(relay, origin=relay.site.rstrip("/")) as client:
        client.send(CONNECT + b"a")
        assert client.recv(10) == CONNACK
    with pytest.raises(InvalidStatus, match="403"):
        dial(relay, origin="https://elsewhere.test")


def test_a_client_gets_only_what_it_subscribes_to(relay):
    with dial(relay) as first, dial(relay) as second:
        first.send(CONNECT + b"b")
        assert first.recv(10) == CONNACK
        first.send(b"\x33\x06\x00\x01t\x00\x01!")  # retain "!" at "t"
        first.recv(10)
        first.send(b"\x82\x06\x00\x02\x00\x01t\x00")  # subscribe to "t"
        first.recv(10)
        assert first.recv(10).endswith(b"!")
        second.send(CONNECT + b"c")
        assert second.recv(10) == CONNACK
        with pytest.raises(TimeoutError):
            second.recv(0.3)


@pytest.mark.parametrize(
    "rubbish", [b"\xff" * 40, b"\x30\xff\xff\xff\x7f\x00", b"x" * 300_000], ids=len
)
def test_rubbish_does_not_stop_the_relay(relay, rubbish):
    with dial(relay, close_timeout=1) as client:
        client.send(CONNECT + b"d")
        client.recv(10)
        client.send(rubbish)
        with suppress(ConnectionClosed):
            client.send(b"\x01")
    with dial(relay, open_timeout=3) as client:
        client.send(CONNECT + b"e")
        assert client.recv(3) == CONNACK


@pytest.fixture
def network(monkeypatch):
    """Pretends that this computer has the given interfaces, and serves nothing."""
    served = []

    def pretend(**interfaces):
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in interfaces.items()
        }
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        return served

    monkeypatch.setattr(host, "EVERYWHERE", host.LOOPBACK)
    monkeypatch.setattr(host.TableServer, "serve_forever", lambda server: served.append(server))
    return pretend


def test_the_likeliest_address_comes_first(network):
    network(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        a="169.254.3.3",
        wlan0="192.168.1.20",
        unplugged="10.0.0.2",
    )
    assert lan.lan_addresses() == ["192.168.1.20", "169.254.3.3", "172.17.0.1"]


@pytest.mark.parametrize(("given", "used"), [([], "192.168.1.20"), ([" 10.8.0.2"], "10.8.0.2")])
def test_lan_prints_the_address_and_a_code(network, capsys, site_folder, given, used):
    served = network(wlan0="192.168.1.20", tun0="10.8.0.2")
    assert host.main(["--port", "0", "--lan", *given]) == 0
    url, printed = f"http://{used}:{served[0].port}/", capsys.readouterr().out
    assert url in printed
    assert printed.count("█") > 100
    assert served[0].more_headers == {"Brink-Relay": url}


def test_lan_explains_a_missing_network_or_a_wrong_address(network):
    network(lo="127.0.0.1")
    with pytest.raises(SystemExit, match="on no network"):
        host.main(["--lan"])
    network(wlan0="192.168.1.20")
    with pytest.raises(SystemExit, match=r"is at 192\.168\.1\.20"):
        host.main(["--lan", "192.168.1.2"])
