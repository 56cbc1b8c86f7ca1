# Level 2: sepsis and weakened immunity.
derived:
  # Without normal immunity, a reading at the fever limit already counts.
  any_fever:
    label: Fever, or a temperature at its limit
    when:
      any: [febrile, temperature_c >= fever_temperature, earlier_temperature_c >= fever_temperature]

rules:
  - id: sepsis
    step: B
    title: Signs of sepsis
    when: sepsis_signs
    then: {level: 2, alert: sepsis}
    because: There are signs of sepsis, and its treatment is time-critical.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: chemotherapy-fever
    step: B
    title: Fever on chemotherapy
    when:
      all: [chemotherapy, any_fever]
    then: {level: 2, alert: sepsis}
    because: Fever during chemotherapy may be neutropenic sepsis.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: immunocompromised-fever
    step: B
    title: Fever with weakened immunity
    when:
      all:
        - immunocompromised
        - any: [any_fever, chills]
    then: {level: 2, alert: sepsis}
    because: Fever or chills in an immunocompromised patient can turn to sepsis quickly.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: transplant-infection
    step: B
    title: Infection or rejection after a transplant
    when:
      any:
        - transplant_rejection_signs
        - all: [transplant_recipient, any: [any_fever, infection_signs, fever_source]]
    then: {level: 2}
    because: Any sign of infection or rejection in a transplant recipient is high risk.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: transplant-list-unwell
    step: B
    title: Waiting for a transplant, with a warning sign
    when:
      all:
        - transplant_waiting_list
        - any: [warning_sign, febrile]
    then: {level: 2}
    because: A patient who is waiting for a transplant has fever, a high-risk vital sign or visible distress.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: transplant-list
    step: B
    title: Waiting for a transplant
    when: transplant_waiting_list
    then: {level: 2}
    because: A patient who is waiting for a transplant is generally high risk.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: valve-fever
    step: B
    title: Fever with a replaced heart valve
    when:
      all: [heart_valve_replacement, febrile]
    then: {level: 2}
    because: Fever in a patient with a replaced heart valve may be endocarditis.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: petechial-fever
    step: B
    title: Fever with a rash that does not blanch
    when:
      all: [petechial_rash, febrile]
    then: {level: 2}
    because: Fever with a rash that does not blanch may be meningococcal sepsis.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: looks-very-ill
    step: B
    title: Looks very ill
    when: looks_very_ill
    then: {level: 2}
    because: The patient looks very ill and could readily get worse.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: needlestick
    step: B
    title: Needlestick in a health worker
    when: occupational_needlestick
    then: {level: 2}
    because: Prophylaxis after a needlestick at work is time-critical.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: necrotizing-infection
    step: B
    title: Signs of a necrotizing infection
    when: necrotizing_infection_signs
    then: {level: 2}
    because: A necrotizing infection spreads by the hour and needs urgent surgery.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: severe-skin-reaction
    step: B
    title: Severe skin reaction
    when: severe_skin_reaction
    then: {level: 2}
    because: Skin that blisters or peels widely loses fluid and lets in infection, as a burn does.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: septic-joint
    step: B
    title: Joint that may be infected
    when: septic_joint_signs
    then: {level: 2}
    because: An infection can destroy a joint within a day.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: dialysis-fever
    step: B
    title: Fever on dialysis
    when:
      all: [dialysis, any: [febrile, chills]]
    then: {level: 2}
    because: Fever or chills in a patient on dialysis may be an infection of the blood or the abdomen.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: petechiae
    step: B
    title: Rash that does not blanch
    when: petechial_rash
    then: {review: true}
    because: A rash that does not blanch may be sepsis or a lack of platelets, even with no fever; consider level 2.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
