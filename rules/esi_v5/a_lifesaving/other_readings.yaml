# Level 1 from a reading before triage that nothing has replaced, or from a recheck.
rules:
  - id: earlier-critical-pulse
    step: A
    title: Critical heart rate before triage
    when:
      all:
        - heart_rate is not stated
        - any:
            - earlier_heart_rate <= critical_slow_pulse
            - all: [infant_or_toddler, earlier_heart_rate < critical_toddler_pulse]
            - all: [teen_or_adult, earlier_heart_rate >= critical_fast_pulse]
            - earlier_heart_rate >= critical_child_pulse
            - all:
                - any: [earlier_heart_rate < unstable_pulse.slowest, earlier_heart_rate > unstable_pulse.fastest]
                - any: [hypoperfusion, all: [teen_or_adult, perfusion_signs]]
    then: {level: 1, review: recheck}
    because: The heart rate before triage was a critical {earlier_heart_rate}, and there is no later reading.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: earlier-critical-breathing
    step: A
    title: Critically slow breathing before triage
    when:
      all:
        - respiratory_rate is not stated
        - any:
            - earlier_respiratory_rate <= critical_slow_breathing
            - all: [infant, earlier_respiratory_rate < critical_infant_breathing]
    then: {level: 1, review: recheck}
    because: The respiratory rate before triage was only {earlier_respiratory_rate}, and there is no later reading.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: earlier-critical-pressure
    step: A
    title: Shock before triage
    when:
      all:
        - systolic_bp is not stated
        - any:
            - earlier_systolic_bp == 0
            - all:
                - earlier_systolic_bp < profound_hypotension
                - age_years >= adult_pressure_age
                - not child_of_unstated_age
            - all:
                - earlier_systolic_bp < hypotension.systolic_bp
                - any:
                    - perfusion_signs
                    - heart_rate > far_too_fast.heart_rate
                    - earlier_heart_rate > far_too_fast.heart_rate
    then: {level: 1, review: recheck}
    because: Systolic pressure of {earlier_systolic_bp} before triage suggests shock, and there is no later reading.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: earlier-critical-oxygen
    step: A
    title: Hypoxia with compromise before triage
    when:
      all: [spo2 is not stated, earlier_spo2 < critical_spo2, not earlier_spo2_is_usual, respiratory_compromise]
    then: {level: 1, review: recheck}
    because: >-
      Oxygen saturation before triage was {earlier_spo2} with respiratory compromise, and there is no later reading.
    source: Project default (Handbook v5, Ch. 3, leaves this to the nurse)
    basis: default

  - id: earlier-critical-glucose
    step: A
    title: Critically low glucose before triage
    when:
      all:
        - glucose_mg_dl is not stated
        - any:
            - all: [earlier_glucose_mg_dl < critical_glucose, not symptoms_resolved]
            - all: [earlier_glucose_mg_dl < low_glucose, new_mental_change]
    then: {level: 1, review: recheck}
    because: Blood glucose before triage was {earlier_glucose_mg_dl}, and there is no later reading.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: earlier-coma
    step: A
    title: Coma before triage
    when:
      all: [gcs is not stated, earlier_gcs <= coma_gcs, not baseline_mental_status, not symptoms_resolved]
    then: {level: 1, review: recheck}
    because: The Glasgow Coma Scale before triage was {earlier_gcs}, and there is no later score.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: critical-recheck
    step: A
    title: Critical reading on a recheck
    when:
      any:
        - repeat_heart_rate <= critical_slow_pulse
        - all: [infant_or_toddler, repeat_heart_rate < critical_toddler_pulse]
        - all: [teen_or_adult, repeat_heart_rate >= critical_fast_pulse]
        - repeat_heart_rate >= critical_child_pulse
        - repeat_respiratory_rate <= critical_slow_breathing
        - all: [infant, repeat_respiratory_rate < critical_infant_breathing]
        - all: [repeat_spo2 < critical_spo2, not repeat_spo2_is_usual, respiratory_compromise]
    then: {level: 1}
    because: On a recheck, the pulse, breathing or oxygen saturation has reached a critical value.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default
