# Vital signs in the high-risk range (ESI Handbook v5, Fig. 6-1). The latest reading counts: a recheck, or else
# the triage reading, or else one from home or the ambulance.
derived:
  fast_pulse:
    label: High-risk heart rate
    when:
      any:
        - all: [repeat_heart_rate is stated, repeat_heart_rate > high_risk.heart_rate]
        - all: [repeat_heart_rate is not stated, heart_rate > high_risk.heart_rate]
        - all: [repeat_heart_rate is not stated, heart_rate is not stated, earlier_heart_rate > high_risk.heart_rate]
  fast_breathing:
    label: High-risk respiratory rate
    when:
      any:
        - all: [repeat_respiratory_rate is stated, repeat_respiratory_rate > high_risk.respiratory_rate]
        - all: [repeat_respiratory_rate is not stated, respiratory_rate > high_risk.respiratory_rate]
        - all:
            - repeat_respiratory_rate is not stated
            - respiratory_rate is not stated
            - earlier_respiratory_rate > high_risk.respiratory_rate
  low_oxygen:
    label: High-risk oxygen saturation
    when:
      any:
        - all: [repeat_spo2 is stated, repeat_spo2 < low_spo2]
        - all: [repeat_spo2 is not stated, spo2 < low_spo2]
        - all: [repeat_spo2 is not stated, spo2 is not stated, earlier_spo2 < low_spo2]
  unusually_low_oxygen:
    label: High-risk oxygen saturation that is not the patient's usual
    when:
      any:
        - all: [repeat_spo2 is stated, repeat_spo2 < low_spo2, not repeat_spo2_is_usual]
        - all: [repeat_spo2 is not stated, spo2 < low_spo2, not spo2_is_usual]
        - all: [repeat_spo2 is not stated, spo2 is not stated, earlier_spo2 < low_spo2, not earlier_spo2_is_usual]
  high_risk_vital_sign:
    label: A high-risk vital sign
    when:
      any: [fast_pulse, fast_breathing, low_oxygen]

counts:
  high_risk_signs:
    label: Vital signs in the high-risk range
    of: {fast_pulse: 1, fast_breathing: 1, low_oxygen: 1}
