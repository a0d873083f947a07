"""This machine's addresses, and sockets to listen on."""

import os
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

# Containers, virtual machines and tunnels, which a phone on the Wi-Fi seldom reaches.
MACHINES = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v")
TUNNELS = ("tun", "utun", "tap", "wintun", "wg", "wireguard", "tailscale")


def home_addresses() -> list[str]:
    """The private IPv4 addresses of this machine, the likeliest first. Asking the system sends nothing."""
    import ifaddr  # which a browser does not have

    found = [
        (adapter.nice_name.lower().startswith(MACHINES + TUNNELS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and is_at_home(ip.ip)
    ]
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def is_at_home(text: str) -> bool:
    address = ip_address(text)
    return not (address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified)


def as_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return host == "localhost" if address is None else address.is_loopback


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listen(host: str, port: int) -> socket.socket:
    # asyncio sends small messages at once only on a socket that names its protocol.
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # for a quick restart. On Windows the option would let two servers share a port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except BaseException:
        listener.close()
        raise
    return listener
