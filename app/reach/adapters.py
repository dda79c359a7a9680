"""Which of this machine's addresses the phones in the room should be sent to."""

import asyncio
import re
import socket
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

from app.network import EVERYWHERE, origin
from app.rules.core.refusal import Refusal
from app.settings import Settings

# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|vnic|bridge\d|lx[cd]br|podman|cni|utun|tun|tap"
    r"|ppp|ipsec|wg|zt|feth|ham\d)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|anyconnect|pangp|fortinet|warp|loopback",
    re.IGNORECASE,
)
NOWHERE = ("192.0.2.1", 9)  # set aside for examples, so only the default route leads there
WATCH_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Address:
    origin: str
    adapter: str = ""
    virtual: bool = False


def default_route() -> str | None:
    """The address that this machine would send from. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def addresses(settings: Settings) -> list[Address]:
    """Where phones may reach this server, likeliest first."""
    if settings.in_container:  # its own addresses lead nowhere from outside
        return []
    if settings.host not in EVERYWHERE:
        local = settings.host == "localhost" or settings.host.startswith(("127.", "::1"))
        return [] if local else [Address(origin(settings.host, settings.port))]
    found = {
        ip.ip: Address(
            origin(ip.ip, settings.port),
            adapter.nice_name,
            any(VIRTUAL.search(name) for name in (adapter.nice_name, ip.nice_name)),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reachable(IPv4Address(ip.ip))
    }
    routed = default_route() if len(found) > 1 else None

    def rank(ip: str) -> tuple[bool, bool, bool, str]:
        # A VPN takes the default route, so being real comes before having it.
        return found[ip].virtual, ip != routed, not ip.startswith("192.168."), ip

    return [found[ip] for ip in sorted(found, key=rank)]


def _reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)


class Room:
    """The address in QR codes: the host's choice while it exists, or else the likeliest."""

    def __init__(self, settings: Settings, moved: Callable[[], None]) -> None:
        self._settings, self._moved = settings, moved
        self._chosen: str | None = None
        self.addresses = addresses(settings)

    @property
    def origin(self) -> str | None:
        origins = [address.origin for address in self.addresses]
        return self._chosen if self._chosen in origins else next(iter(origins), None)

    def choose(self, chosen: str) -> None:
        if chosen not in [address.origin for address in self.addresses]:
            raise Refusal("This computer does not have that address. Choose one from the list.")
        self._chosen = chosen
        self._moved()

    async def look_again(self) -> None:
        found = await asyncio.to_thread(addresses, self._settings)
        before, self.addresses = self.origin, found
        if self.origin != before:
            self._moved()

    async def follow_the_network(self) -> None:
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            await self.look_again()
