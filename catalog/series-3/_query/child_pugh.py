"""The latest Child-Pugh class is B or C."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import LOCAL, PROFILE, Server, any_of, latest_class, patients


def select(server: Server) -> set[str]:
    classes = any_of(f"{LOCAL}/child-pugh", "B", "C")
    return patients(latest_class(server, f"{PROFILE}/child-pugh-class", classes))
