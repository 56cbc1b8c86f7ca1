# Oxygen saturation, and when a low one is the patient's usual.
thresholds:
  critical_spo2: {value: 90, unit: '%', source: 'ESI Handbook v5, Ch. 3'}
  low_spo2: {value: 92, unit: '%', source: 'ESI Handbook v5, Fig. 6-1'}
  # A reading under this is not taken as usual on words alone: it needs a stated baseline.
  lowest_usual_spo2: {value: 80, unit: '%', source: Project default}

tables:
  # The lowest reading that still matches a stated baseline.
  usual_oxygen:
    by: baseline_spo2
    source: Project default
    rows:
      - {from: 50, label: baseline under 75%, lowest: 70}
      - {from: 75, label: baseline 75 to 79%, lowest: 75}
      - {from: 80, label: baseline 80 to 83%, lowest: 80}
      - {from: 84, label: baseline 84 or 85%, lowest: 84}
      - {from: 86, label: baseline 86 or 87%, lowest: 86}
      - {from: 88, label: baseline 88 or 89%, lowest: 88}
      - {from: 90, label: baseline 90 or 91%, lowest: 90}
      - {from: 92, label: baseline 92% or more, lowest: 92}

derived:
  oxygen_measured:
    label: A flow or share of oxygen is recorded
    when:
      any:
        - all: [oxygen_flow_l_min is stated, oxygen_flow_l_min > 0]
        - all: [inspired_oxygen is stated, inspired_oxygen > 21]
  spo2_is_usual:
    label: The triage saturation is the patient's usual
    when:
      all:
        - spo2 is stated
        - any:
            - all: [baseline_spo2 is stated, spo2 >= usual_oxygen.lowest]
            - all: [baseline_spo2 is not stated, low_spo2_is_explained, spo2 >= lowest_usual_spo2]
  low_spo2_is_explained:
    label: A low saturation is said to be usual, in known lung or heart disease
    when:
      all: [usual_low_spo2, any: [chronic_lung_disease, heart_disease]]
  earlier_spo2_is_usual:
    label: The earlier saturation is the patient's usual
    when:
      all:
        - earlier_spo2 is stated
        - any:
            - all: [baseline_spo2 is stated, earlier_spo2 >= usual_oxygen.lowest]
            - all: [baseline_spo2 is not stated, low_spo2_is_explained, earlier_spo2 >= lowest_usual_spo2]
  repeat_spo2_is_usual:
    label: The repeat saturation is the patient's usual
    when:
      all:
        - repeat_spo2 is stated
        - any:
            - all: [baseline_spo2 is stated, repeat_spo2 >= usual_oxygen.lowest]
            - all: [baseline_spo2 is not stated, low_spo2_is_explained, repeat_spo2 >= lowest_usual_spo2]
