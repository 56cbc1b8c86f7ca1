# The handbook says to reassess a high-risk vital sign. Software cannot, so these defaults raise the level when
# the sign is unlikely to settle, and otherwise ask for a recheck.
derived:
  masked_vital_signs:
    label: Vital signs may be masked
    when:
      any: [beta_blocker, corticosteroids, immunocompromised]

rules:
  - id: low-oxygen
    step: D
    title: Low oxygen saturation
    when: unusually_low_oxygen
    then: {level: 2}
    because: Oxygen saturation is under {low_spo2} and is not known to be usual for the patient.
    source: Project default (Handbook v5, Ch. 6, leaves this to the nurse)
    basis: default

  - id: two-high-risk-signs
    step: D
    title: Two high-risk vital signs
    when:
      all:
        - high_risk_signs >= 2
        - any: [not low_risk, teen_or_adult, young_infant]
    then: {level: 2}
    because: More than one vital sign is in the high-risk range for the patient's age.
    source: Project default (Handbook v5, Ch. 6, leaves this to the nurse)
    basis: default

  - id: pulse-far-over-limit
    step: D
    title: Heart rate far over its limit
    when:
      all: [fast_pulse, heart_rate > far_too_fast.heart_rate, not low_risk]
    then: {level: 2}
    because: A heart rate of {heart_rate} is far over the limit of {high_risk.heart_rate} for the patient's age.
    source: Project default (Handbook v5, Ch. 6, leaves this to the nurse)
    basis: default

  - id: breathing-far-over-limit
    step: D
    title: Respiratory rate far over its limit
    when:
      all: [fast_breathing, respiratory_rate > far_too_fast.respiratory_rate, not low_risk]
    then: {level: 2}
    because: >-
      A respiratory rate of {respiratory_rate} is far over the limit of {high_risk.respiratory_rate} for the
      patient's age.
    source: Project default (Handbook v5, Ch. 6, leaves this to the nurse)
    basis: default

  - id: masked-high-risk-sign
    step: D
    title: High-risk vital sign despite masking
    when:
      all:
        - any: [fast_pulse, fast_breathing]
        - masked_vital_signs
    then: {level: 2}
    because: >-
      The pulse or breathing is too fast in a patient whose response to illness is blunted ({masked_vital_signs}).
    source: Project default (Handbook v5, Ch. 6, leaves this to the nurse)
    basis: default

  - id: still-high-on-recheck
    step: D
    title: Out of range on a recheck
    when:
      any:
        - all:
            - repeat_heart_rate > high_risk.heart_rate
            - any: [heart_rate is not stated, heart_rate > high_risk.heart_rate]
        - all:
            - repeat_respiratory_rate > high_risk.respiratory_rate
            - any: [respiratory_rate is not stated, respiratory_rate > high_risk.respiratory_rate]
        - repeat_heart_rate > far_too_fast.heart_rate
        - repeat_respiratory_rate > far_too_fast.respiratory_rate
    then: {level: 2}
    because: The pulse or breathing is in the high-risk range on a recheck.
    source: ESI Handbook v5, Ch. 6; a project default for levels 4 and 5
    basis: v5

  - id: child-against-adult-limits
    step: D
    title: A child of unstated age, over adult limits
    when:
      all:
        - child_of_unstated_age
        - any:
            - high_risk_signs >= 2
            - all: [fast_pulse, heart_rate > far_too_fast.heart_rate]
            - all: [fast_breathing, respiratory_rate > far_too_fast.respiratory_rate]
    then: {level: 2, review: incomplete}
    because: >-
      The child's age is not stated and the vital signs are high risk by adult limits; give the age, which may lower
      the level.
    source: Project default (Handbook v5, Ch. 6, does not cover this)
    basis: default

  - id: recheck-pulse
    step: D
    title: Recheck the heart rate
    when: fast_pulse
    then: {review: recheck}
    because: >-
      The heart rate is over the limit of {high_risk.heart_rate} for the patient's age; recheck it, and consider
      level 2 if it stays there.
    source: ESI Handbook v5, Ch. 6 and Fig. 6-1
    basis: v5

  - id: recheck-breathing
    step: D
    title: Recheck the respiratory rate
    when: fast_breathing
    then: {review: recheck}
    because: >-
      The respiratory rate is over the limit of {high_risk.respiratory_rate} for the patient's age; recheck it, and
      consider level 2 if it stays there.
    source: ESI Handbook v5, Ch. 6 and Fig. 6-1
    basis: v5

  - id: recheck-oxygen
    step: D
    title: Recheck the oxygen saturation
    when: low_oxygen
    then: {review: recheck}
    because: >-
      Oxygen saturation is under {low_spo2}; recheck it, and do not let a low baseline explain away an infection.
    source: ESI Handbook v5, Ch. 6 and Fig. 6-1
    basis: v5

  - id: recheck-low-reading
    step: D
    title: A low pressure in a child
    when:
      all: [age_years < adult_pulse_age, systolic_bp < lowest_normal.systolic_bp]
    then: {review: recheck}
    because: Systolic pressure of {systolic_bp} is under the normal range for the age; measure it again.
    source: ESI Handbook v5, Fig. 2-2 and Table 6-1
    basis: v5

  - id: masked-infection
    step: D
    title: Infection with masked vital signs
    when:
      all: [infection_signs, any: [masked_vital_signs, inhaled_steroids, elderly]]
    then: {warn: true}
    because: >-
      Old age, beta blockers and weakened immunity blunt the signs of infection, so normal vital signs do not
      reassure.
    source: ESI Handbook v5, Ch. 4 (old age) and Ch. 6
    basis: v5
