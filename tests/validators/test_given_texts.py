"""`hfir.texts`: the texts of a prompt, each under its letter."""

import pytest

from clinsuite.validators.answer import Answer
from clinsuite.validators.checks.history_codes import HISTORIES, LOINC, NO_HISTORIES
from clinsuite.validators.registry import CheckError, compile_checks

GIVEN = {"H": "Übelkeit seit Tagen.", "F": "Mutter gesund.", "I": "Kein Fieber.", "R": "Raucht."}


def observation(texts):
    components = "".join(
        f'<component><code><text value="{name}"/></code><valueString value="{text}"/></component>'
        for name, text in texts.items()
    )
    return Answer(f"<Observation>{components}</Observation>")


@pytest.mark.parametrize(
    ("texts", "by_meaning", "verbatim"),
    [
        (GIVEN, True, True),
        (dict(reversed(GIVEN.items())), True, True),
        ({f"HFIR-{letter}": text for letter, text in GIVEN.items()}, True, True),
        ({**GIVEN, "H": " U\u0308belkeit\n   seit Tagen."}, True, True),
        ({**GIVEN, "H": "Seit Tagen übel."}, None, False),
        ({**GIVEN, "R": "R: Raucht."}, None, False),
        ({**GIVEN, "R": "Raucht. Trinkt."}, None, False),
        ({**GIVEN, "H": GIVEN["F"], "F": GIVEN["H"]}, False, False),
        ({**GIVEN, "I": "Kein Fieber. Raucht.", "R": "Keine."}, False, False),
        ({"H": GIVEN["H"]}, None, False),
        (dict(zip("ABCD", GIVEN.values(), strict=True)), None, None),
    ],
)
def test_texts(texts, by_meaning, verbatim):
    for strict, expected in ((False, by_meaning), (True, verbatim)):
        check = compile_checks([{"hfir.texts": {"given": GIVEN, "verbatim": strict}}])
        finding = check(observation(texts))
        assert finding.holds is expected
        assert all(item.text(lang) for item in finding.evidence for lang in ("de", "en", "zh"))


def test_only_the_four_letters_can_be_given():
    with pytest.raises(CheckError, match="given"):
        compile_checks([{"hfir.texts": {"given": {"X": "a"}}}])


DOSE = "Nimmt wegen Rückenschmerzen täglich 1200 mg Ibuprofen."
PAIN = "Seit acht Wochen Fieber bis 39,4 °C und Schmerzen im linken Ohr."
DENIALS = "Trinkt ausreichend; kein Erbrechen, kein Ausschlag."


@pytest.mark.parametrize(
    ("given", "retold", "falsified"),
    [
        (
            DOSE,
            [
                "Ibuprofen 1.200 mg/Tag",
                "Ibuprofen 1 200 mg",
                "Ibuprofen 3 x 400 mg",
                "NSAR täglich",
            ],
            ["Ibuprofen 1200 g", "Ibuprofen 1200 µg", "täglich 1200 mg ASS", "Ibuprofen pro Woche"],
        ),
        (
            PAIN,
            ["Seit 2 Monaten Schmerzen links", "Fieber (39.4°C), Ohr links, rechts frei"],
            ["Seit acht Tagen Fieber", "Fieber bis 39,0 °C", "Schmerzen rechts", "Kein Fieber."],
        ),
        (
            DENIALS,
            [
                *["Weder Erbrechen noch Ausschlag.", "Erbrechen: nein; Ausschlag: keiner"],
                *["Kein Erbrechen oder Ausschlag", "Erbrechen und Ausschlag bestehen nicht."],
            ],
            ["Erbrechen, kein Ausschlag.", "Kein Erbrechen, aber Ausschlag."],
        ),
    ],
)
def test_a_contradiction_is_found_and_other_wording_is_left_open(given, retold, falsified):
    check = compile_checks([{"hfir.contradicts": {"given": {"H": given}}}])
    found = {text: check(observation({**GIVEN, "H": text})).holds for text in retold + falsified}
    assert found == dict.fromkeys(retold) | dict.fromkeys(falsified, True)


def test_the_known_loinc_codes_have_the_right_check_digit():
    for system, code in [*HISTORIES, *NO_HISTORIES]:
        number, _, check_digit = code.partition("-")
        doubled = "".join(str(int(d) * (2 - i % 2)) for i, d in enumerate(reversed(number)))
        assert system != LOINC or -sum(map(int, doubled)) % 10 == int(check_digit), code
