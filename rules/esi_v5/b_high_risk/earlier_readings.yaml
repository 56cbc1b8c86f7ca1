# A dangerous reading at home or in the ambulance is high risk, even when the triage reading is better.
rules:
  - id: earlier-pulse
    step: B
    title: Dangerous heart rate before triage
    when:
      any:
        - earlier_heart_rate < far_too_slow.heart_rate
        - all: [teen_or_adult, earlier_heart_rate > unstable_pulse.fastest]
        - all: [heart_rate is not stated, earlier_heart_rate > far_too_fast.heart_rate]
    then: {level: 2}
    because: A heart rate of {earlier_heart_rate} before triage is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-breathing
    step: B
    title: Dangerous respiratory rate before triage
    when:
      any:
        - earlier_respiratory_rate < far_too_slow.respiratory_rate
        - all: [respiratory_rate is not stated, earlier_respiratory_rate > far_too_fast.respiratory_rate]
    then: {level: 2}
    because: A respiratory rate of {earlier_respiratory_rate} before triage is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-hypotension
    step: B
    title: Hypotension before triage
    when: earlier_systolic_bp < hypotension.systolic_bp
    then: {level: 2}
    because: Systolic pressure was {earlier_systolic_bp} before triage, and may fall again.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-hypoxia
    step: B
    title: Low saturation before triage
    when:
      all: [earlier_spo2 < critical_spo2, not earlier_spo2_is_usual]
    then: {level: 2}
    because: Oxygen saturation was {earlier_spo2} before triage, and may fall again.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-temperature
    step: B
    title: Extreme temperature before triage
    when:
      any: [earlier_temperature_c < dangerous_low_temperature, earlier_temperature_c >= dangerous_high_temperature]
    then: {level: 2}
    because: A temperature of {earlier_temperature_c} before triage is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-hypoglycemia
    step: B
    title: Low glucose before triage
    when:
      any:
        - earlier_glucose_mg_dl < critical_glucose
        - all: [glucose_mg_dl is not stated, earlier_glucose_mg_dl < low_glucose]
    then: {level: 2}
    because: Blood glucose was {earlier_glucose_mg_dl} before triage, and may fall again.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-reduced-consciousness
    step: B
    title: Reduced consciousness before triage
    when:
      all:
        - not baseline_mental_status
        - any: [earlier_gcs <= coma_gcs, all: [gcs is not stated, earlier_gcs < normal_gcs]]
    then: {level: 2}
    because: A Glasgow Coma Scale of {earlier_gcs} before triage is high risk.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: earlier-abnormal-reading
    step: B
    title: Abnormal reading that has since improved
    when:
      any:
        - all: [earlier_gcs < normal_gcs, not baseline_mental_status]
        - earlier_glucose_mg_dl < low_glucose
        - earlier_glucose_mg_dl >= high_glucose
        - earlier_heart_rate > far_too_fast.heart_rate
        - earlier_respiratory_rate > far_too_fast.respiratory_rate
    then: {review: recheck}
    because: A reading before triage was clearly abnormal; confirm that the patient has recovered.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
