"""A body mass index of 28 or more, with hypertension or type 2 diabetes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import ICD10, Server, any_of, patients


def select(server: Server) -> set[str]:
    obese = patients(server.measured("39156-5", "kg/m2", "ge28"))
    return obese & patients(server.conditions({"code": any_of(ICD10, "E11", "I10")}))
