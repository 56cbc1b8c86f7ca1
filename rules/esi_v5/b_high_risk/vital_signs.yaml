# Level 2: vital signs that are dangerous by themselves, at triage or before it.
rules:
  - id: hypotension
    step: B
    title: Hypotension
    when: systolic_bp < hypotension.systolic_bp
    then: {level: 2}
    because: Systolic pressure of {systolic_bp} is too low for the patient's age.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: hypoxia
    step: B
    title: Saturation under 90%
    when:
      all: [spo2 < critical_spo2, not spo2_is_usual]
    then: {level: 2}
    because: Oxygen saturation of {spo2} is under {critical_spo2} and is not known to be usual for the patient.
    source: Project default (Handbook v5, Ch. 3, leaves this to the nurse)
    basis: default

  - id: very-fast-pulse
    step: B
    title: Very fast pulse
    when:
      all: [teen_or_adult, heart_rate > unstable_pulse.fastest]
    then: {level: 2}
    because: A heart rate of {heart_rate} may be a dangerous rhythm.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: very-slow-pulse
    step: B
    title: Very slow pulse
    when: heart_rate < far_too_slow.heart_rate
    then: {level: 2}
    because: A heart rate of {heart_rate} is far too slow for the patient's age.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: very-slow-breathing
    step: B
    title: Very slow breathing
    when: respiratory_rate < far_too_slow.respiratory_rate
    then: {level: 2}
    because: A respiratory rate of {respiratory_rate} is far too slow for the patient's age.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: slow-recheck
    step: B
    title: Very slow pulse or breathing on a recheck
    when:
      any: [repeat_heart_rate < far_too_slow.heart_rate, repeat_respiratory_rate < far_too_slow.respiratory_rate]
    then: {level: 2}
    because: On a recheck, the pulse or breathing is far too slow for the patient's age.
    source: Project default (Handbook v5, Ch. 3, gives no number)
    basis: default

  - id: extreme-temperature
    step: B
    title: Extreme temperature
    when:
      any: [temperature_c < dangerous_low_temperature, temperature_c >= dangerous_high_temperature]
    then: {level: 2}
    because: A temperature of {temperature_c} is dangerous at any age.
    source: Project default (Handbook v5, Ch. 6, gives no number)
    basis: default
