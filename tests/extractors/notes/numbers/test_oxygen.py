"""The flow of oxygen now."""

import pytest

from clinrules.extractors.notes.numbers import read_numbers

ROWS = {
    "a cannula": ("6 L NC", 6),
    "no device": ("on 4L", 4),
    "a rate": ("O2 at 3 lpm", 3),
    "a mask": ("15L NRB", 15),
    "high flow": ("HFNC 40L 60%", 40),
    "a fraction": ("1/4 L by cannula", 0.25),
    "words": ("oxygen at two liters", 2),
    "after a saturation": ("Sat: 91 (4L)", 4),
    "within a saturation": ("Sats on 4L via mask 93%", 4),
    "a form": ("O2 Flow Rate (L/min): 6", 6),
    "no unit": ("NRB @ 15", 15),
    "a range gives its top": ("4-6 L NC", 6),
    "raised": ("up from 2 to 5 L", 5),
    "raised, the new flow first": ("on 5L, up from 2L", 5),
    "raised at home": ("home O2 2L, increased to 6L", 6),
    "usual, then here": ("on 2L at home, 4L here", 4),
    "weaned": ("EMS gave 10 L by mask, weaned to 4 L", 4),
    "measured on the usual flow": ("83% on her usual 2 L", 2),
    "brought from home": ("from home on 4L", 4),
    "taken off": ("15L NRB by EMS, now on room air", None),
    "the usual flow": ("on 2 L home O2", None),
    "the flow at night": ("wears 3 liters NC at night", None),
    "an order": ("Apply oxygen 2 L if sats fall", None),
    "fluid": ("on 2 L of saline, sats 95% after 1 L", None),
    "urine": ("sats 95%, voided 1.2 L", None),
    "the left side": ("O2 88 L base dull", None),
    "a pump": ("LVAD flow 5.2 lpm", None),
    "a peak flow": ("peak flow 250 L/min", None),
    "a flow by weight": ("high flow 2 L/kg", None),
    "the device first": ("mask 10 L started", 10),
    "raised from the baseline": ("baseline 2L, went up to 5L", 5),
    "an unlisted kind of mask": ("6L via aerosol mask", 6),
}


@pytest.mark.parametrize(("note", "expected"), ROWS.values(), ids=ROWS)
def test_oxygen_flow(note: str, expected: float | None) -> None:
    flows = [each.value for each in read_numbers(note) if each.fact == "oxygen_flow_l_min"]
    assert flows == ([] if expected is None else [expected])
