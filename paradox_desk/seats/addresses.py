"""Where phones can reach this computer. The system is asked, and nothing is contacted."""

from ipaddress import IPv4Address

import ifaddr

from paradox_desk.base.refusal import Refusal

THIS_COMPUTER = "127.0.0.1"
HIGHEST_PORT = 65535
_NOT_A_ROOMS = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun")


def own_addresses() -> dict[str, str]:
    """Each IPv4 address with the name of its network, the likeliest for a room's Wi-Fi first."""
    found = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not IPv4Address(each.ip).is_loopback
    }

    def rank(address: str) -> tuple[bool, bool, bool]:
        ip, name = IPv4Address(address), found[address].casefold()
        return ip.is_global, ip.is_link_local, any(word in name for word in _NOT_A_ROOMS)

    ranked = {address: found[address] for address in sorted(found, key=rank)}
    return ranked | {THIS_COMPUTER: "this computer only"}


def parse_address(typed: str) -> tuple[str, int]:
    """ADDRESS:PORT. Port 0 is any that is free."""
    address, _, port = typed.rpartition(":")
    if not (address and port.isdecimal() and len(port) <= 5 and int(port) <= HIGHEST_PORT):
        raise Refusal(f"“{typed}” is not an address and a port, such as 192.168.1.20:8750.")
    require_own(address)
    return address, int(port)


def require_own(address: str) -> None:
    if address not in (own := own_addresses()):
        raise Refusal(f"{address} is not one of this computer's addresses: {', '.join(own)}.")
