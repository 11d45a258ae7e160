"""This computer's addresses on the local network, found without sending anything."""

import socket
from ipaddress import IPv4Address

import psutil

# Containers, virtual machines and VPNs have private addresses too, which phones cannot reach.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtual", "vm", "tun", "utun", "wg")


def lan_addresses() -> list[str]:
    """The one that phones are likeliest to reach comes first."""
    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(VIRTUAL), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in states and states[name].isup
    ]
    ranked = sorted(
        (is_virtual, address.is_link_local, not address.is_private, str(address))
        for is_virtual, address in found
        if not address.is_loopback
    )
    return [address for *_, address in ranked]
