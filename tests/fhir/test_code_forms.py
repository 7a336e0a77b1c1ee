"""The offline checks of UCUM, LOINC and SNOMED CT codes."""

import pytest

from clinsuite.validators.fhir import base_r4, validate
from support.fhir import UCUM, observation
from support.terminology import LOINC, NOT_CHECKED, SNOMED, coded, findings, loaded

EXPRESSION = "===22298006 |MI, 2 x|:{363698007=(80891009:272741003=7771000)}{1142135004=#2.5}"


@pytest.mark.parametrize(
    ("system", "code", "found"),
    [
        (UCUM, "10*9/L", ""),
        (UCUM, "mL/min/{1.73_m2}", ""),
        (UCUM, "{3 times}/d", "warning:ucum-space"),
        (UCUM, "mmHg", "error:ucum-spelling"),
        (UCUM, "µmol/L", "error:ucum-spelling"),
        (UCUM, "Tablette", "error:ucum-unit"),
        (UCUM, "mg/", "error:ucum-syntax"),
        *((LOINC, c, NOT_CHECKED) for c in ("2951-2", "LA33-6", "LL379-9", "LG41762-2")),
        *((LOINC, c, "error:loinc-check-digit") for c in ("2951-3", "2915-2", "LA33-1")),
        *((LOINC, c, "error:loinc-form") for c in ("Natrium", "2951", "2951–2", "02951-2")),
        *((SNOMED, c, NOT_CHECKED) for c in ("22298006", "900000000000207008", EXPRESSION)),
        (SNOMED, "11000274103", NOT_CHECKED),
        (SNOMED, "22298007", "error:snomed-check-digit"),
        (SNOMED, "22298006:363698007=80891008", "error:snomed-check-digit"),
        (SNOMED, "37436014", "error:snomed-partition"),
        *((SNOMED, c, "error:snomed-form") for c in ("I21.0", "123", "22298006 80891009", "#1")),
        *((SNOMED, c, "error:snomed-form") for c in ("022298006", "22298006:", "1" * 19)),
    ],
)
def test_a_code_s_form(system, code, found):
    assert findings(coded(system, code)) == found
    assert findings(coded(system, code), base_r4().with_tx("off")) == NOT_CHECKED


def test_a_quantity_s_code_is_checked_and_its_unit_is_free_text():
    amount = {"value": 1, "unit": "mmHg", "system": UCUM}
    assert findings(observation(valueQuantity=amount | {"code": "mm[Hg]"})) == ""
    (issue,) = validate(observation(valueQuantity=amount | {"code": "mmHg"})).issues
    assert issue.path == "Observation.value.ofType(Quantity).code"
    assert issue.message().endswith("mm[Hg]")


def test_a_package_keeps_the_setting():
    off = loaded(below=base_r4().with_tx("off"))
    assert findings(coded(LOINC, "1"), off) == NOT_CHECKED
    assert findings(coded(LOINC, "1"), off.with_tx(None)) == "error:loinc-form"
    with pytest.raises(ValueError, match="address"):
        off.with_tx("of")
