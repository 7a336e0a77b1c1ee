"""Keeps prompts and answers from crossing a network unencrypted."""

from collections.abc import Mapping
from ipaddress import ip_address
from typing import Any

from distributed.comm.addressing import parse_address, parse_host_port

from clinsuite.catalog.errors import InputError

_ENCRYPTED = {"tls", "wss"}
_PLAIN = {"tcp", "ws"}
_ADVICE = (
    "Prompts and answers would cross the network unencrypted. Start the cluster with TLS and give "
    "its address as tls://HOST:PORT (docs/reference/cluster.md), or keep all of it on 127.0.0.1."
)


def is_encrypted(address: str) -> bool:
    return parse_address(address)[0] in _ENCRYPTED


def scheduler_address(typed: str) -> str:
    """Return the address with its scheme, or raise InputError if it is not safe to connect to."""
    try:
        scheme, location = parse_address(typed.strip())
        address = f"{scheme.lower()}://{location.rstrip('/')}"
        if _is_safe(address):
            return address
    except ValueError:
        raise InputError(
            f"--cluster takes `local` or an address such as tls://HOST:8786, not {typed!r}."
        ) from None
    raise InputError(f"The scheduler at {address} is not on loopback and has no TLS. {_ADVICE}")


def check_members(identity: Mapping[str, Any]) -> None:
    """Raise InputError unless the scheduler and its workers are safe at their own addresses."""
    # A scheduler that listens on the network takes workers from there at any time.
    members = {identity["address"]: "scheduler"} | dict.fromkeys(identity["workers"], "worker")
    for address, role in members.items():
        if not _is_safe(address):
            raise InputError(f"The cluster's {role} listens at {address} without TLS. {_ADVICE}")


def _is_safe(address: str) -> bool:
    # Dask's own parser, so that the host checked is the host that it connects to.
    scheme, location = parse_address(address)
    host, _ = parse_host_port(location, default_port=8786)
    return scheme in _ENCRYPTED or (scheme in _PLAIN and _is_loopback(host))


def _is_loopback(host: str) -> bool:
    """Tell whether the host is loopback, without a DNS look-up, whose answer could change."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
