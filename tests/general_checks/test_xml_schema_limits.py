import pytest

from clinsuite.validators.xsd import MAX_FAULTS, load_schema, schema_faults
from support.checking import finding

SCHEMA = """<schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="a"><complexType>
<sequence><element name="b" type="int" minOccurs="0" maxOccurs="unbounded"/></sequence>
<anyAttribute processContents="skip"/></complexType></element></schema>"""


@pytest.mark.parametrize("child", ["<c/>", "<b>x</b>"])
def test_validation_ends_after_enough_faults(child):
    faults = schema_faults(load_schema(SCHEMA), f"<a>{child * 3000}</a>")
    assert [fault.key for fault in faults] == ["schema.xsd"] * MAX_FAULTS


@pytest.mark.parametrize(("form", "limit"), [(' x{0}="1"', 1000), (' xmlns:x{0}="urn:{0}"', 100)])
def test_attributes_and_namespaces_are_limited(form, limit):
    def found(count):
        return finding({"xml.schema": SCHEMA}, f"<a{''.join(map(form.format, range(count)))}/>")

    assert found(limit).holds is True
    assert found(limit + 1).holds is None
    assert found(limit + 1).evidence[0].key == "schema.too_wide"


def test_namespaces_count_only_while_in_scope():
    children = "".join(f'<b xmlns:x="urn:{number}">1</b>' for number in range(200))
    assert finding({"xml.schema": SCHEMA}, f"<a>{children}</a>").holds is True


def test_a_fault_below_an_inheritable_attribute_counts():
    schema = SCHEMA.replace(
        "<anyAttribute", '<attribute name="l" inheritable="true"/><anyAttribute'
    )
    assert finding({"xml.schema": schema}, '<a l="de"><b>1</b></a>').holds is True
    assert finding({"xml.schema": schema}, '<a l="de"><b>x</b></a>').holds is False
