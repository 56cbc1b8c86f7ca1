# Level 2: infants and children. Fever in an older child is in step D.
rules:
  - id: young-infant-fever
    step: B
    title: Fever under 90 days
    when:
      all: [young_infant, temperature_c >= fever_temperature]
    then: {level: 2}
    because: A temperature of {temperature_c} in an infant under {young_infant_age} may be the only sign of sepsis.
    source: ESI Handbook v5, Ch. 6
    basis: v5

  - id: young-infant-reported-fever
    step: B
    title: Reported fever under 90 days
    when:
      all:
        - young_infant
        - any: [fever, earlier_temperature_c >= fever_temperature]
    then: {level: 2}
    because: A reported fever in an infant under {young_infant_age} counts, whatever the temperature is now.
    source: Project default (Handbook v5, Ch. 6, leaves this to the nurse)
    basis: default

  - id: child-low-temperature
    step: B
    title: Low temperature in a child
    when:
      all:
        - child
        - any:
            - temperature_c < child_low_temperature
            - all: [any: [temperature_c is not stated, young_infant], earlier_temperature_c < child_low_temperature]
    then: {level: 2}
    because: A temperature under {child_low_temperature} in a child is a red flag for sepsis.
    source: Project default (Handbook v5, Table 6-2, leaves this to the nurse)
    basis: default

  - id: inconsolable-child
    step: B
    title: Inconsolable or withdrawn child
    when: inconsolable_child
    then: {level: 2}
    because: A child who is inconsolable or withdrawn may be seriously ill.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: severe-dehydration
    step: B
    title: Severe dehydration
    when: severe_dehydration
    then: {level: 2}
    because: Severe dehydration can progress to shock.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: child-abuse
    step: B
    title: Suspected child abuse
    when:
      all: [suspected_child_abuse, any: [child, age_years is not stated]]
    then: {level: 2}
    because: A child who may have been abused needs protection and a prompt examination.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: adult-abuse
    step: B
    title: Possible abuse of an adult
    when:
      all: [suspected_child_abuse, not child, age_years is stated]
    then: {review: clinical}
    because: The note may describe abuse or neglect; check that the patient is safe.
    source: Project default
    basis: default

  - id: infant-apnea-episode
    step: B
    title: Infant who stopped breathing
    when: infant_apnea_episode
    then: {level: 2}
    because: An infant who stopped breathing or turned blue may do so again.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  # Version 4 lists head trauma and burns in children without a qualifier. Minor ones get the warning below instead.
  - id: child-injury
    step: B
    title: Head injury or burn in a child, with a risk factor
    when:
      all:
        - child
        - any: [head_injury, burn]
        - any: [infant, severe_pain, warning_sign]
    then: {level: 2}
    because: >-
      A head injury or burn is high risk in an infant, or in a child with severe pain or a high-risk vital sign.
    source: Project default (Handbook v4, Table 4-1, has no qualifier)
    basis: default

  - id: child-minor-injury
    step: B
    title: Head injury or burn in a child
    when:
      all:
        - child
        - any: [head_injury, burn]
    then: {warn: true}
    because: A head injury or burn in a child is high risk unless it is clearly minor; consider level 2.
    source: Project default (Handbook v4, Table 4-1, has no qualifier)
    basis: default

  - id: child-abdominal-pneumonia
    step: B
    title: Abdominal pain in a child with chest signs
    when:
      all: [child, abdominal_pain, any: [cough, fast_breathing]]
    then: {warn: true}
    because: A child's pneumonia may be felt in the abdomen.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: bilious-vomiting
    step: B
    title: Green vomit in a baby or toddler
    when:
      all:
        - bilious_vomiting
        - any: [infant_or_toddler, child_of_unstated_age]
    then: {level: 2}
    because: Green vomit in a baby or toddler may mean a twisted bowel.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
