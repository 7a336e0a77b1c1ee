"""Any ALT or AST above three times its upper limit of normal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import Json, Server, numbers, patients


def select(server: Server) -> set[str]:
    results = server.measured("1742-6", "U/L", "gt0") + server.measured("1920-8", "U/L", "gt0")
    return patients(
        item
        for item in results
        for value in numbers(item, "valueQuantity", "value")
        if value > 3 * limit(item)
    )


def limit(result: Json) -> float:
    return next(iter(numbers(result, "referenceRange", "high", "value")), 40)
