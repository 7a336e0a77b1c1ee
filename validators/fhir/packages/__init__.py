"""Compiles a FHIR package into a table that `Definitions.with_package` takes."""

from clinsuite.validators.fhir.packages.compiler import compile_package
from clinsuite.validators.fhir.packages.files import PackageError, read_package

__all__ = ["PackageError", "compile_package", "read_package"]
