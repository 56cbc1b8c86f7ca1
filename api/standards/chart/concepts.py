"""Something that a message names, by codes and in words."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypeAlias

from clinrules.engine import Pack
from clinrules.engine.pack.codes import ICD_CATEGORY, System, dotted

Vocabulary: TypeAlias = System | Literal["mdc", "local"]

# As FHIR writes them, as OIDs, and as HL7 table 0396 does.
_SPELLINGS: dict[Vocabulary, str] = {
    "loinc": "loinc.org 2.16.840.1.113883.6.1 ln loinc",
    "mdc": "urn:iso:std:iso:11073:10101 urn:std:iso:11073:10101 2.16.840.1.113883.6.24 mdc",
    "snomed": "snomed.info/sct 2.16.840.1.113883.6.96 sct snomed snomedct snomed-ct",
    "rxnorm": "www.nlm.nih.gov/research/umls/rxnorm 2.16.840.1.113883.6.88 rxnorm rxn",
    "icd10cm": "hl7.org/fhir/sid/icd-10-cm hl7.org/fhir/sid/icd-10 2.16.840.1.113883.6.90 "
    "2.16.840.1.113883.6.3 i10 i10c icd10 icd-10 icd10cm icd-10-cm",
}
_VOCABULARIES = {each: name for name, spellings in _SPELLINGS.items() for each in spellings.split()}
_UNMISTAKABLE: dict[Vocabulary, re.Pattern[str]] = {
    "loinc": re.compile(r"\d{1,7}-\d"),
    "icd10cm": re.compile(rf"{ICD_CATEGORY}\.\w{{1,4}}"),
}


def vocabulary_of(system: str, code: str) -> Vocabulary:
    if not (name := re.sub("^(https?://|urn:oid:)", "", system.strip().lower()).rstrip("/")):
        return next((each for each, form in _UNMISTAKABLE.items() if form.fullmatch(code)), "local")
    return _VOCABULARIES.get(name, "local")


class Concept(NamedTuple):
    codings: tuple[tuple[Vocabulary, str], ...] = ()
    texts: tuple[str, ...] = ()
    """The sender's own words first, and then the name of each code."""

    @classmethod
    def of(cls, codings: Iterable[tuple[str, str]], texts: Iterable[str | None]) -> Self:
        """Each coding is a system as it was written, and a code."""
        codes = ((system, code.strip()) for system, code in codings if code.strip())
        words = {text.strip().casefold(): text.strip() for text in texts if text and text.strip()}
        return cls(
            tuple((vocabulary_of(system, code), code) for system, code in codes),
            tuple(words.values()),
        )

    @property
    def label(self) -> str:
        return next(iter(self.texts), "")

    @property
    def codes(self) -> list[str]:
        return [code for _, code in self.codings]

    @property
    def icd_codes(self) -> list[str]:
        return [dotted(code) for system, code in self.codings if system == "icd10cm"]

    @property
    def is_history(self) -> bool:
        """From Z77 on, ICD-10 codes are of a history or a status."""
        return min(self.icd_codes, default="") >= "Z77"

    def findings(self, pack: Pack) -> list[str]:
        """Return the findings under which the pack lists one of the codes."""
        return [
            name
            for system, code in self.codings
            if system == "icd10cm" or system == "snomed" or system == "rxnorm"
            for name in pack.coded(system, code)
        ]

    def __bool__(self) -> bool:
        return bool(self.codings or self.texts)
