"""A permanent pacemaker or a defibrillator in place."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, Server, any_of, patients


def select(server: Server) -> set[str]:
    uses = server.search(
        "DeviceUseStatement", {"device.type": any_of(f"{LOCAL}/cardiac-device", "pacemaker", "icd")}
    )
    return patients(use for use in uses if use.get("status") == "active")
