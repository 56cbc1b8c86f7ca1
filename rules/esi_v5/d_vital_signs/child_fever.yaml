# Fever in a child of 90 days or more. Younger infants are in step B.
derived:
  fever_source:
    label: An evident source of fever
    when:
      any:
        - uri
        - cough
        - sore_throat
        - ear_pain
        - dental_pain
        - red_eye
        - chest_infection_signs
        - diarrhea
        - urinary_symptoms
        - skin_infection
        - abscess

rules:
  - id: child-high-fever
    step: D
    title: High fever in a child
    when:
      all:
        - child
        - readable_complaint
        - any:
            - temperature_c > child_high_fever
            - all: [temperature_c is not stated, earlier_temperature_c > child_high_fever]
    then: {level: 3}
    because: A temperature over {child_high_fever} in a child is at least level 3.
    source: Project default (Handbook v5, Fig. 2-2, leaves this to the nurse)
    basis: default

  - id: child-fever-no-source
    step: D
    title: Fever with no source in a child
    when:
      all: [child, readable_complaint, febrile, not fever_source, not few_resources_likely]
    then: {level: 3}
    because: Fever with no evident source in a child is at least level 3.
    source: Project default (Handbook v5, Fig. 2-2, leaves this to the nurse)
    basis: default

  - id: child-fever-unimmunized
    step: D
    title: Fever in a child who is not fully immunized
    when:
      all: [child, readable_complaint, febrile, immunizations_incomplete]
    then: {level: 3}
    because: Fever in a child who is not fully immunized is at least level 3.
    source: Project default (Handbook v5, Fig. 2-2, leaves this to the nurse)
    basis: default

  - id: child-fever-every-risk
    step: D
    title: High fever with no source, in a child who is not fully immunized
    when:
      all: [child, temperature_c > child_high_fever, not fever_source, immunizations_incomplete]
    then: {level: 2}
    because: >-
      A temperature over {child_high_fever} with no source and incomplete immunizations may be a serious bacterial
      infection.
    source: Project default (Handbook v5, Fig. 2-2, leaves this to the nurse)
    basis: default

  - id: child-fever-red-flag
    step: D
    title: Red-flag fever in a child
    when:
      all: [child, temperature_c > child_red_flag_fever]
    then: {warn: true}
    because: A temperature of {temperature_c} in a child is a red flag; look for its source and for signs of sepsis.
    source: ESI Handbook v5, Table 6-2
    basis: v5

  - id: child-isolation
    step: D
    title: Fever and rash without full immunization
    when:
      all: [child, febrile, rash, immunizations_incomplete]
    then: {warn: true}
    because: A child with fever and a rash who is not fully immunized may be contagious; consider isolation.
    source: ESI Handbook v5, Ch. 6
    basis: v5

  - id: child-age-needed
    step: D
    title: A child with no stated age
    when: child_of_unstated_age
    then: {review: incomplete}
    because: >-
      The patient is a child whose age is not stated; ask for it, since the fever and vital-sign limits depend on
      it.
    source: Project default (Handbook v5, Ch. 6, does not cover this)
    basis: default
