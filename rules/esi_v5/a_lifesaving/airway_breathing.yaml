# Level 1: airway and breathing.
rules:
  - id: not-breathing
    step: A
    title: Not breathing
    when: apnea
    then: {level: 1}
    because: The patient is not breathing effectively and needs ventilation now.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: intubated
    step: A
    title: Already intubated
    when: intubated
    then: {level: 1}
    because: The patient is intubated and depends on airway support.
    source: ESI Handbook v5, Fig. 2-2 and App. B
    basis: v5

  - id: blocked-airway
    step: A
    title: Blocked airway
    when: airway_obstruction
    then: {level: 1}
    because: The airway is blocked, or the patient cannot clear it.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: airway-support
    step: A
    title: Needs airway or breathing support
    when: needs_immediate_airway
    then: {level: 1}
    because: The patient needs assisted ventilation or a secured airway now.
    source: ESI Handbook v5, Table 3-1
    basis: v5

  - id: failing-breathing
    step: A
    title: Severe respiratory distress
    when: severe_respiratory_distress
    then: {level: 1}
    because: The patient is in severe respiratory distress, and breathing is failing.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: hypoxia-with-compromise
    step: A
    title: Low saturation with respiratory compromise
    when:
      all: [spo2 < critical_spo2, not spo2_is_usual, respiratory_compromise]
    then: {level: 1}
    because: >-
      Oxygen saturation of {spo2} is under {critical_spo2}, is not known to be usual, and comes with other signs of
      respiratory compromise.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: critically-slow-breathing
    step: A
    title: Critically slow breathing
    when:
      any:
        - respiratory_rate <= critical_slow_breathing
        - all: [infant, respiratory_rate < critical_infant_breathing]
    then: {level: 1}
    because: A respiratory rate of {respiratory_rate} is too slow to sustain the patient.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: no-breaths-beside-signs-of-life
    step: A
    title: A respiratory rate of zero beside a normal saturation
    when:
      all: [respiratory_rate == 0, spo2 >= critical_spo2]
    then: {level: 1, review: recheck}
    because: A respiratory rate of zero stands beside a normal saturation. If it means "not counted", count it.
    source: Project default
    basis: default

  - id: anaphylaxis
    step: A
    title: Anaphylaxis
    when:
      all: [anaphylaxis, not symptoms_resolved]
    then: {level: 1}
    because: Anaphylaxis needs epinephrine now, with or without shock.
    source: ESI Handbook v5, Ch. 3
    basis: v5

  - id: allergy-with-compromise
    step: A
    title: Allergic reaction that involves breathing or circulation
    when:
      all:
        - allergic_reaction
        - any:
            - respiratory_distress
            - stridor
            - hypoperfusion
            - systolic_bp < hypotension.systolic_bp
            - all: [any: [shortness_of_breath, wheezing, syncope], not symptoms_resolved]
    then: {level: 1}
    because: An allergic reaction that involves breathing or circulation is treated as anaphylaxis.
    source: Project default (Handbook v5, Ch. 3, leaves this to the nurse)
    basis: default
