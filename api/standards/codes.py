"""The code systems that are written, and the codes that FHIR and HL7 v2 share."""

LOINC = "http://loinc.org"
DECISION_IDS = "urn:clinrules:decision"
OVERRIDE_REASONS = "urn:clinrules:override-reason"
ALERTS = "urn:clinrules:alert"

# HL7 table 0430, which FHIR's mode-of-arrival extension shares.
ARRIVALS = {"A": "ambulance", "H": "helicopter", "C": "walk-in", "F": "walk-in", "P": "walk-in"}
