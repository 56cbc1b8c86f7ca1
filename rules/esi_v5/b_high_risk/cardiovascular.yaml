# Level 2: heart and vessels.
derived:
  cardiac_risk:
    label: Raised cardiac risk
    when:
      any: [elderly, heart_disease]
  possibly_cardiac_symptom:
    label: Symptoms that may be cardiovascular
    when:
      any:
        - all: [any: [weakness, dizziness, shortness_of_breath, palpitations], any: [cardiac_risk, recent_covid]]
        - all: [nausea_vomiting, cardiac_risk]
        - all: [weakness, nausea_vomiting, diabetes]
        - pallor
        - diaphoresis

rules:
  - id: coronary-features
    step: B
    title: Features of acute coronary syndrome
    when:
      all: [cardiac_features, chest_pain]
    then: {level: 2, alert: acute_coronary}
    because: Chest pain has features of acute coronary syndrome.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: chest-pain-abnormal-ecg
    step: B
    title: Chest pain with an abnormal ECG
    when:
      all: [chest_pain, abnormal_ecg]
    then: {level: 2, alert: acute_coronary}
    because: Chest pain with an abnormal ECG is high risk.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: chest-pain
    step: B
    title: Chest pain that may be cardiac
    when:
      all:
        - chest_pain
        - any: [heart_disease, diaphoresis, all: [not harmless_chest_pain_cause, not young_and_low_risk]]
    then: {level: 2}
    because: Chest pain is treated as possible acute coronary syndrome unless its cause is clearly harmless.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: chest-pain-with-dyspnea
    step: B
    title: Chest pain with shortness of breath
    when:
      all: [chest_pain, shortness_of_breath, not young_and_low_risk]
    then: {level: 2}
    because: Chest pain with shortness of breath may come from the heart, a clot or a collapsed lung.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: coronary-equivalent
    step: B
    title: Cardiac discomfort outside the chest
    when:
      all: [cardiac_features, not chest_pain]
    then: {level: 2, alert: acute_coronary}
    because: The discomfort may be acute coronary syndrome, even without chest pain.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: abnormal-ecg
    step: B
    title: Abnormal ECG
    when: abnormal_ecg
    then: {level: 2}
    because: An abnormal ECG or a dangerous rhythm can deteriorate without warning.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: aortic-emergency
    step: B
    title: Signs of aortic dissection or aneurysm
    when: aortic_emergency_signs
    then: {level: 2}
    because: The presentation suggests a dissection or aneurysm of the aorta.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: arterial-occlusion
    step: B
    title: Limb without blood supply
    when: limb_ischemia
    then: {level: 2}
    because: A limb that has lost its blood supply can be saved only for a few hours.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: syncope
    step: B
    title: Fainting or near-fainting
    when:
      all: [syncope, not young_and_low_risk]
    then: {level: 2}
    because: Fainting or near-fainting may have a dangerous cause.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: hypertensive-crisis
    step: B
    title: Very high pressure with symptoms
    when:
      all:
        - any:
            - systolic_bp >= crisis_systolic
            - diastolic_bp >= crisis_diastolic
            - all:
                - systolic_bp is not stated
                - any:
                    - high_blood_pressure
                    - earlier_systolic_bp >= crisis_systolic
                    - earlier_diastolic_bp >= crisis_diastolic
        - any: [headache, vision_change, chest_pain, shortness_of_breath, dizziness]
        - not low_risk
    then: {level: 2}
    because: Very high blood pressure with symptoms may be a hypertensive crisis.
    source: Project default (Handbook v4, Table 4-1, gives no number)
    basis: default

  - id: hypoperfusion
    step: B
    title: Signs of poor perfusion
    when: hypoperfusion
    then: {level: 2}
    because: Signs of poor perfusion are high risk even after they have passed.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: possibly-cardiac-unwell
    step: B
    title: Possibly cardiovascular, with a warning sign
    when:
      all: [possibly_cardiac_symptom, warning_sign, not low_risk]
    then: {level: 2}
    because: Symptoms that may be cardiovascular come with a high-risk vital sign or visible distress.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: possibly-cardiac
    step: B
    title: Possibly cardiovascular
    when: possibly_cardiac_symptom
    then: {warn: true}
    because: These symptoms can be cardiovascular even without chest pain, above all in women; consider level 2.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: atypical-coronary
    step: B
    title: Tiredness with nausea in a woman
    when:
      all: [weakness, nausea_vomiting, may_have_ovaries, age_years >= atypical_coronary_age]
    then: {warn: true}
    because: Coronary disease may show as tiredness or nausea, notably in women; consider an ECG.
    source: ESI Handbook v5, Ch. 4; the age is a project default
    basis: v5

  - id: cardiac-device
    step: B
    title: Problem with a heart pump or pacemaker
    when: cardiac_device_problem
    then: {level: 2}
    because: The circulation may depend on a heart pump or pacemaker that is failing.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
