# A measure earns one point for each of its lines that holds. So one that is unknown could earn 3, and no more.
derived:
  breathing_1: {label: Breathing scores 1 or more, when: {any: [respiratory_rate < 12, respiratory_rate > 20]}}
  breathing_2: {label: Breathing scores 2 or more, when: {any: [respiratory_rate < 9, respiratory_rate > 20]}}
  breathing_3: {label: Breathing scores 3, when: {any: [respiratory_rate < 9, respiratory_rate > 24]}}

  saturation_1:
    label: Saturation scores 1 or more
    when:
      any:
        - all: [not spo2_scale_2, spo2 < 96]
        - all: [spo2_scale_2, any: [spo2 < 88, all: [on_oxygen, spo2 > 92]]]
  saturation_2:
    label: Saturation scores 2 or more
    when:
      any:
        - all: [not spo2_scale_2, spo2 < 94]
        - all: [spo2_scale_2, any: [spo2 < 86, all: [on_oxygen, spo2 > 94]]]
  saturation_3:
    label: Saturation scores 3
    when:
      any:
        - all: [not spo2_scale_2, spo2 < 92]
        - all: [spo2_scale_2, any: [spo2 < 84, all: [on_oxygen, spo2 > 96]]]

  pressure_1: {label: Pressure scores 1 or more, when: {any: [systolic_bp < 111, systolic_bp > 219]}}
  pressure_2: {label: Pressure scores 2 or more, when: {any: [systolic_bp < 101, systolic_bp > 219]}}
  pressure_3: {label: Pressure scores 3, when: {any: [systolic_bp < 91, systolic_bp > 219]}}

  pulse_1: {label: Pulse scores 1 or more, when: {any: [heart_rate < 51, heart_rate > 90]}}
  pulse_2: {label: Pulse scores 2 or more, when: {any: [heart_rate < 41, heart_rate > 110]}}
  pulse_3: {label: Pulse scores 3, when: {any: [heart_rate < 41, heart_rate > 130]}}

  temperature_1: {label: Temperature scores 1 or more, when: {any: [temperature_c < 36.1, temperature_c > 38]}}
  temperature_2: {label: Temperature scores 2 or more, when: {any: [temperature_c < 35.1, temperature_c > 39]}}
  temperature_3: {label: Temperature scores 3, when: temperature_c < 35.1}

  on_oxygen:
    label: Oxygen scores 2
    when:
      any:
        - oxygen_given
        - all: [oxygen_flow_l_min is stated, oxygen_flow_l_min > 0]
        - all: [inspired_oxygen is stated, inspired_oxygen > 21]
  not_alert:
    label: Consciousness scores 3
    when: {any: [altered_mental_status, all: [gcs is stated, gcs < 15]]}

counts:
  news2:
    label: NEWS2
    shown: yes
    unless: not_for_news2
    of: {
      breathing_1: 1, breathing_2: 1, breathing_3: 1,
      saturation_1: 1, saturation_2: 1, saturation_3: 1,
      pressure_1: 1, pressure_2: 1, pressure_3: 1,
      pulse_1: 1, pulse_2: 1, pulse_3: 1,
      temperature_1: 1, temperature_2: 1, temperature_3: 1,
      on_oxygen: 2, not_alert: 3}
