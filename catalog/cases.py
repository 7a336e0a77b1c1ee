"""The kinds of case. A case's `kind` is read here, once."""

from typing import Annotated

from pydantic import Field

from clinsuite.catalog.cohort_case import CohortCase
from clinsuite.catalog.defects_case import DefectsCase
from clinsuite.catalog.rubric_case import RubricCase

Case = Annotated[RubricCase | CohortCase | DefectsCase, Field(discriminator="kind")]
