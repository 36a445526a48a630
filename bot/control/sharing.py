"""Opens the foyer screen to the phones on this computer's network, and closes it again."""

import asyncio
from contextlib import AsyncExitStack
from ipaddress import IPv4Interface

import ifaddr
from yarl import URL

from bot.config import Address
from bot.web import Web

USUAL_PORT = 8080  # the same after a restart, so that the pages open on phones come back by themselves

_EVERY_ADDRESS = ("0.0.0.0", "::")


def own_addresses() -> list[str]:
    """Lists this computer's addresses on networks, the likeliest to be the hall's first."""
    interfaces = [
        IPv4Interface((ip.ip, ip.network_prefix))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [own for own in interfaces if not (own.is_loopback or own.is_link_local or own.is_unspecified)]
    return [str(own.ip) for own in sorted(usable, key=_seems_virtual)]


def _seems_virtual(own: IPv4Interface) -> bool:
    """Tells a VPN, which has no neighbours, or a network of virtual machines, whose router we are."""
    return own.network.num_addresses <= 4 or own.ip == own.network[1]


class Sharing:
    """Listens on one address only, so that the screen is closed again when the laptop changes networks."""

    def __init__(self, web: Web, listening: Address) -> None:
        """Takes the address that the bot itself listens on, which NOVUSS_HTTP may have opened already."""
        self.url: str | None = None
        self.is_by_setting = not (listening.host in ("localhost", "::1") or listening.host.startswith("127."))
        self._web, self._listening = web, listening
        self._host: str | None = None
        self._serving = AsyncExitStack()
        self._turn = asyncio.Lock()

    def choices(self) -> list[str]:
        is_fixed = self.is_by_setting and self._listening.host not in _EVERY_ADDRESS
        return [self._listening.host] if is_fixed else own_addresses()

    async def open(self, host: str) -> None:
        async with self._turn:
            await self._close()
            if self.is_by_setting:
                url = str(URL.build(scheme="http", host=host, port=self._listening.port))
            else:
                try:
                    url = await self._serving.enter_async_context(self._web.serve(host, USUAL_PORT))
                except OSError:
                    url = await self._serving.enter_async_context(self._web.serve(host, 0))
            self._host, self.url = host, url
            self._web.invite_phones(url)

    async def close(self) -> None:
        async with self._turn:
            await self._close()

    async def follow_network(self) -> None:
        """Drops an address that this computer no longer has, and shows one that the setting has opened."""
        choices = self.choices()
        if self._host and self._host not in choices:
            await self.close()
        if self.is_by_setting and choices and not self._host:
            await self.open(choices[0])

    async def _close(self) -> None:
        self._host = self.url = None
        self._web.invite_phones(None)
        await self._serving.aclose()
