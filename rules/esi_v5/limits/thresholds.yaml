# Single numbers that the rules compare with. The handbook gives few; the rest are project defaults.
thresholds:
  # Pulse and breathing
  critical_slow_pulse: {value: 35, unit: /min, source: Project default}
  critical_fast_pulse: {value: 180, unit: /min, source: Project default}
  critical_child_pulse: {value: 220, unit: /min, source: Project default}
  critical_toddler_pulse: {value: 60, unit: /min, source: Project default}
  critical_slow_breathing: {value: 8, unit: /min, source: Project default}
  critical_infant_breathing: {value: 20, unit: /min, source: Project default}
  high_oxygen_flow: {value: 5, unit: L/min, source: Project default}

  # Blood pressure
  profound_hypotension: {value: 80, unit: mmHg, source: Project default}
  crisis_systolic: {value: 180, unit: mmHg, source: Project default}
  crisis_diastolic: {value: 120, unit: mmHg, source: Project default}
  pregnancy_low_systolic: {value: 90, unit: mmHg, source: 'ESI Handbook v5, Ch. 4'}
  pregnancy_high_systolic: {value: 150, unit: mmHg, source: 'ESI Handbook v5, Ch. 4'}
  pregnancy_high_diastolic: {value: 110, unit: mmHg, source: Project default}

  # Temperature
  fever_temperature: {value: 38.0, unit: °C, source: 'ESI Handbook v5, Table 6-2'}
  child_red_flag_fever: {value: 38.5, unit: °C, source: 'ESI Handbook v5, Table 6-2'}
  child_high_fever: {value: 39.0, unit: °C, source: 'ESI Handbook v5, Fig. 2-2'}
  child_low_temperature: {value: 36.0, unit: °C, source: 'ESI Handbook v5, Table 6-2'}
  dangerous_low_temperature: {value: 35.0, unit: °C, source: Project default}
  dangerous_high_temperature: {value: 41.0, unit: °C, source: Project default}

  # Glucose, consciousness, pain and mechanism
  critical_glucose: {value: 54, unit: mg/dL, source: Project default}
  low_glucose: {value: 70, unit: mg/dL, source: Project default}
  high_glucose: {value: 400, unit: mg/dL, source: Project default}
  coma_gcs: {value: 8, source: Project default}
  normal_gcs: {value: 15, source: Project default}
  severe_pain_score: {value: 7, unit: out of 10, source: 'ESI Handbook v5, Ch. 4'}
  unbearable_pain_score: {value: 9, unit: out of 10, source: Project default}
  high_fall: {value: 6, unit: m, source: 'ESI Handbook v5, Ch. 4'}

  # Ages and times
  young_infant_age: {value: 90, unit: days, source: 'ESI Handbook v5, Table 6-2'}
  infant_age: {value: 1, unit: years, source: Project default}
  toddler_age: {value: 3, unit: years, source: Project default}
  febrile_seizure_from: {value: 6, unit: months, source: Project default}
  febrile_seizure_until: {value: 6, unit: years, source: Project default}
  adult_pressure_age: {value: 10, unit: years, source: Project default}
  adult_pulse_age: {value: 12, unit: years, source: Project default}
  adult_age: {value: 18, unit: years, source: 'ESI Handbook v5, Fig. 6-1'}
  childbearing_from: {value: 10, unit: years, source: Project default}
  childbearing_until: {value: 55, unit: years, source: Project default}
  atypical_coronary_age: {value: 45, unit: years, source: Project default}
  older_trauma_age: {value: 55, unit: years, source: 'ESI Handbook v5, Ch. 4'}
  elderly_age: {value: 65, unit: years, source: Project default}
  later_pregnancy: {value: 20, unit: weeks, source: Project default}
  postpartum_period: {value: 6, unit: weeks, source: Project default}
