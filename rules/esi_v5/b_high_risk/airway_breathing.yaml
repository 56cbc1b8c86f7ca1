# Level 2: breathing, airway and allergy.
rules:
  - id: respiratory-distress
    step: B
    title: Respiratory distress
    when: respiratory_distress
    then: {level: 2}
    because: The work of breathing is raised, and the patient could tire quickly.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: stridor-or-drooling
    step: B
    title: Stridor or drooling
    when:
      any: [stridor, drooling]
    then: {level: 2}
    because: Stridor, or being unable to handle secretions, means that the airway is narrowing.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: airway-threat
    step: B
    title: Threat to the airway
    when: airway_threat
    then: {level: 2}
    because: Swelling, bleeding, injury or an object near the airway could block it.
    source: ESI Handbook v5, Ch. 4; v4, Table 4-1, for facial fractures
    basis: v5

  - id: inhalation-injury
    step: B
    title: Inhalation injury
    when: inhalation_injury
    then: {level: 2}
    because: An inhalation injury can worsen quickly after a mild start.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: embolism-or-pneumothorax
    step: B
    title: Possible embolism, pneumothorax or effusion
    when: embolism_or_pneumothorax_signs
    then: {level: 2}
    because: The presentation suggests a pulmonary embolism, a collapsed lung or an effusion.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: breathless-unwell
    step: B
    title: Breathless or wheezing, with a warning sign
    when:
      all:
        - any: [shortness_of_breath, wheezing]
        - warning_sign
        - not low_risk
    then: {level: 2}
    because: Shortness of breath or wheeze comes with a high-risk vital sign or visible distress.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: breathless
    step: B
    title: Breathless or wheezing
    when:
      any: [shortness_of_breath, wheezing]
    then: {warn: true}
    because: Mild breathlessness or wheeze can worsen; consider level 2 if the work of breathing rises.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: dangerous-nosebleed
    step: B
    title: Nosebleed that may not stop
    when:
      any:
        - brisk_nosebleed
        - all: [nosebleed, bleeds_easily]
    then: {level: 2}
    because: A nosebleed that is brisk, or in a patient whose blood clots poorly, is high risk.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: settled-anaphylaxis
    step: B
    title: Allergic reaction that may return
    when:
      any: [anaphylaxis, epinephrine_given]
    then: {level: 2}
    because: A severe allergic reaction can return after it has settled or been treated with epinephrine.
    source: Project default (Handbook v5, Ch. 3, leaves this to the nurse)
    basis: default

  - id: hemoptysis-with-risk
    step: B
    title: Coughing blood, with a risk factor
    when:
      all:
        - hemoptysis
        - any: [bleeds_easily, shortness_of_breath, warning_sign]
    then: {level: 2}
    because: Bleeding into the airway comes with poor clotting, breathlessness or abnormal signs.
    source: Project default (Handbook v5, Ch. 4, names lower-airway bleeding and gives no limit)
    basis: default

  - id: hemoptysis
    step: B
    title: Coughing blood
    when: hemoptysis
    then: {review: clinical}
    because: Bleeding in the lower airway can be high risk; consider level 2.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: high-oxygen-need
    step: B
    title: Needs much oxygen
    when:
      any:
        - high_flow_oxygen
        - all: [oxygen_flow_l_min is stated, oxygen_flow_l_min >= high_oxygen_flow]
    then: {level: 2}
    because: The patient is on a high flow of oxygen, which can hide failing lungs behind a normal saturation.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: breathless-on-oxygen
    step: B
    title: Chest symptoms that need oxygen
    when:
      all:
        - any: [oxygen_given, oxygen_measured]
        - not home_oxygen
        - any: [shortness_of_breath, wheezing, chest_infection_signs]
    then: {level: 2}
    because: The patient has chest symptoms and needs oxygen, which is not usual for them.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: new-oxygen-need
    step: B
    title: Needs oxygen that may not be usual
    when:
      any: [oxygen_given, all: [oxygen_measured, not home_oxygen]]
    then: {review: true}
    because: The saturation was measured on oxygen. If the patient does not usually need as much, consider level 2.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
