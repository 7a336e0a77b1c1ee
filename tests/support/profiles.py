"""Profiles that a test states in a few lines."""

from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.packages import compile_package
from support.fhir import CORE, resource

OWN = "http://example.org/"


def profile(type, elements, name="p", base=None, **more):
    """`elements` maps an element's id, less the type's name, to what is said of it."""
    stated = []
    for below, rules in elements.items():
        id = f"{type}.{below}".rstrip(".")
        path = ".".join(step.partition(":")[0] for step in id.split("."))
        slice_name = id.rpartition(".")[2].partition(":")[2]
        stated.append(
            {"id": id, "path": path, **rules} | ({"sliceName": slice_name} if slice_name else {})
        )
    return resource(
        "StructureDefinition",
        url=OWN + name,
        type=type,
        baseDefinition=OWN + base if base else CORE + type,
        derivation="constraint",
        differential={"element": stated},
        **more,
    )


def sliced(*discriminators, **more):
    """Each discriminator is a text such as `value system`."""
    pairs = [dict(zip(("type", "path"), text.split(), strict=True)) for text in discriminators]
    return {"slicing": {"discriminator": pairs, "rules": "open", **more}}


def typed(code, profile=None, target=None):
    named = {"profile": profile, "targetProfile": target}
    return {"type": [{"code": code} | {k: [OWN + v] for k, v in named.items() if v}]}


def checked(document, *resources, url=OWN + "p"):
    definitions = base_r4().with_package(compile_package(resources, base_r4()))
    return validate(document, definitions, [url] if url else [])


def broken(document, *resources, **more):
    """The rules that the document breaks, as one text."""
    return " ".join(issue.rule for issue in checked(document, *resources, **more).errors)
