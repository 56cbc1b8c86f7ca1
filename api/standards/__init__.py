"""FHIR R4, CDS Hooks and HL7 v2: each message becomes a `Chart`, and each chart a case."""
