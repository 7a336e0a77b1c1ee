"""Lung cancer of a non-small-cell histology."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .server import PROFILE, Server, codes, extensions, patients


def select(server: Server) -> set[str]:
    non_small_cell = {"adenocarcinoma", "squamous", "other-non-small-cell"}
    return patients(
        cancer
        for cancer in server.conditions({"_profile": f"{PROFILE}/lung-cancer"})
        for histology in extensions(cancer, "lung-histology")
        if codes(histology.get("valueCodeableConcept")) & non_small_cell
    )
