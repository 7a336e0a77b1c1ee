"""Times loading and using code systems of the size of LOINC and ICD-10-GM, on made-up content.

On two cores of x86_64, 20,000 codes of ClaML compile in 1.0 s and then load in 0.03 s. 100,000 rows
of LOINC take 7.8 s and 0.9 GB, and then 0.3 s. A further document takes 0.1 ms.
"""

import json
import resource
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clinsuite.validators.fhir import base_r4, validate
from clinsuite.validators.fhir.packages import compile_package
from clinsuite.validators.fhir.terminology import read_code_system
from clinsuite.validators.fhir.terminology.forms import loinc_check_digit

HEADER = "LOINC_NUM,COMPONENT,PROPERTY,TIME_ASPCT,SYSTEM,SCALE_TYP,CLASS,STATUS,RELATEDNAMES2"
RUBRIC = '<Rubric kind="preferred"><Label xml:lang="de">Bezeichnung {}</Label></Rubric>'


def loinc(count: int) -> str:
    rows = (
        f"{n}-{loinc_check_digit(str(n))},Analyte {n},SCnc,Pt,Ser/Plas,Qn,CHEM,ACTIVE,"
        f"{'related; ' * 70},Analyte {n} SerPl-sCnc,Analyte {n} [Moles/volume] in Serum or Plasma\n"
        for n in range(1, count + 1)
    )
    return f"{HEADER},SHORTNAME,LONG_COMMON_NAME\n{''.join(rows)}"


def claml(count: int) -> str:
    endings = (
        f'<ModifierClass modifier="S" code=".{n}">{RUBRIC.format(n)}</ModifierClass>'
        for n in range(9)
    )
    classes = (
        f'<Class code="A{n}" kind="category"><ModifiedBy code="S"/>{RUBRIC.format(n)}</Class>'
        for n in range(count // 10)
    )
    return f'<ClaML><Title name="ICD-10-GM"/>{"".join([*endings, *classes])}</ClaML>'


@contextmanager
def timed(what: str, count: int = 1) -> Iterator[None]:
    start = time.process_time()
    yield
    print(f"  {what}: {(time.process_time() - start) / count * 1000:.2f} ms")


def measure(name: str, content: str) -> None:
    print(name)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_text(content, "utf-8")
        with timed("read and compile"):
            system = read_code_system(path)
            assert system
            table = json.dumps(compile_package([system], base_r4()))
    codings = [{"system": system["url"], "code": c["code"]} for c in system["concept"][-500:]]
    documents = [
        json.dumps({"resourceType": "Basic", "code": {"coding": [coding]}}) for coding in codings
    ]
    del system
    with timed("load the compiled table, and validate"):
        definitions = base_r4().with_package(json.loads(table))
        assert validate(documents[0], definitions).valid
    with timed("a further document", len(documents)):
        assert all(validate(document, definitions).valid for document in documents)


if __name__ == "__main__":
    validate({"resourceType": "Patient"})
    measure("icd-20000.xml", claml(20_000))
    measure("loinc-100000.csv", loinc(100_000))
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
