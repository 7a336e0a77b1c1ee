"""Finds and reads FHIR packages, and compiles each to a table for `Definitions.with_package`."""

from clinsuite.validators.fhir.packages.compiler import compile_package
from clinsuite.validators.fhir.packages.files import PackageError
from clinsuite.validators.fhir.packages.resources import read_package

__all__ = ["PackageError", "compile_package", "read_package"]
