# Levels 3 to 5, by the types of resource that count.yaml adds up. They need a complaint that could be read.
derived:
  readable_complaint:
    label: A complaint was recognized
    when:
      all: [complaint, not other_language]

rules:
  - id: many-resources
    step: C
    title: Two or more types of resource
    when:
      all: [readable_complaint, resources >= 2, not few_resources_likely]
    then: {level: 3}
    because: >-
      The visit is expected to need two or more resources: {expected_resources}.
    source: ESI Handbook v5, Ch. 5 and Table 5-1
    basis: v5

  - id: one-resource
    step: C
    title: One type of resource
    when:
      all: [readable_complaint, resources == 1]
    then: {level: 4}
    because: >-
      The visit is expected to need one resource: {expected_resources}.
    source: ESI Handbook v5, Ch. 5 and Table 5-1
    basis: v5

  - id: no-resources
    step: C
    title: No resources
    when:
      all: [readable_complaint, resources == 0]
    then: {level: 5}
    because: The visit is expected to need only an examination and simple care, which count as no resource.
    source: ESI Handbook v5, Ch. 5 and Table 5-1
    basis: v5

  - id: breathless-needs-tests
    step: C
    title: Short of breath
    when:
      all: [readable_complaint, shortness_of_breath]
    then: {level: 3}
    because: A patient who is short of breath is at least level 3, even with normal vital signs.
    source: Project default
    basis: default

  - id: warning-symptom-needs-tests
    step: C
    title: Chest pain, a faint or changed vision
    when:
      all:
        - readable_complaint
        - any: [syncope, vision_change, all: [chest_pain, not harmless_chest_pain_cause, teen_or_adult]]
    then: {level: 3}
    because: Unexplained chest pain, a faint or a change in vision is at least level 3, and needs early tests.
    source: Project default
    basis: default

  - id: young-infant-vomiting
    step: C
    title: Vomiting under 90 days
    when:
      all: [readable_complaint, young_infant, vomiting]
    then: {level: 3}
    because: Vomiting in an infant under {young_infant_age} is at least level 3.
    source: Project default
    basis: default

  - id: other-language
    step: C
    title: Text in another language
    when: other_language
    then: {review: reading}
    because: Some of the text is not in English and could not be read, so a nurse must assign the level.
    source: Project default (Handbook v5, Ch. 2, does not cover this)
    basis: default
