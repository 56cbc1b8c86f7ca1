# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Pulse 30 in the ambulance and none since
    facts: {heart_rate: unknown, earlier_heart_rate: 30}
    expect: {level: 1, review: yes, fires: [earlier-critical-pulse]}
  - name: Pulse 30 in the ambulance and normal now
    facts: {earlier_heart_rate: 30}
    expect: {level: 2, fires: [earlier-pulse], silent: [earlier-critical-pulse]}
  - name: Pulse 151 at home and normal now
    facts: {earlier_heart_rate: 151}
    expect: {level: 2, fires: [earlier-pulse]}
  - name: Pulse 150 at home and normal now
    facts: {earlier_heart_rate: 150}
    expect: {level: 3, review: yes, fires: [earlier-abnormal-reading], silent: [earlier-pulse]}
  - name: Pulse 110 at home and normal now
    facts: {earlier_heart_rate: 110}
    expect: {level: 3, review: no, silent: [earlier-abnormal-reading, recheck-pulse]}
  - name: Pulse 110 at home and none since
    facts: {heart_rate: unknown, earlier_heart_rate: 110}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 6 in the ambulance and none since
    facts: {respiratory_rate: unknown, earlier_respiratory_rate: 6}
    expect: {level: 1, fires: [earlier-critical-breathing]}
  - name: Breathing 6 in the ambulance and normal now
    facts: {earlier_respiratory_rate: 6}
    expect: {level: 2, fires: [earlier-breathing], silent: [earlier-critical-breathing]}
  - name: Breathing 10 in the ambulance
    facts: {earlier_respiratory_rate: 10}
    expect: {level: 3, silent: [earlier-breathing]}
  - name: Pressure 79 in the ambulance and none since
    facts: {systolic_bp: unknown, earlier_systolic_bp: 79}
    expect: {level: 1, fires: [earlier-critical-pressure]}
  - name: Pressure 79 in the ambulance and normal now
    facts: {earlier_systolic_bp: 79}
    expect: {level: 2, fires: [earlier-hypotension], silent: [earlier-critical-pressure]}
  - name: Pressure 90 in the ambulance
    facts: {earlier_systolic_bp: 90}
    expect: {level: 3, silent: [earlier-hypotension]}
  - name: Saturation 84 at home, breathless, and none since
    facts: {spo2: unknown, earlier_spo2: 84, shortness_of_breath: yes}
    expect: {level: 1, fires: [earlier-critical-oxygen]}
  - name: Saturation 89 at home and normal now
    facts: {earlier_spo2: 89, shortness_of_breath: yes}
    expect: {level: 2, fires: [earlier-hypoxia], silent: [earlier-critical-oxygen]}
  - name: Saturation 90 at home and normal now
    facts: {earlier_spo2: 90}
    expect: {level: 3, silent: [earlier-hypoxia]}
  - name: Saturation 88 at home, as usual
    facts: {earlier_spo2: 88, baseline_spo2: 88}
    expect: {level: 3, silent: [earlier-hypoxia]}
  - name: Glucose 40 at home and none since
    facts: {earlier_glucose_mg_dl: 40}
    expect: {level: 1, fires: [earlier-critical-glucose]}
  - name: Glucose 40 at home and normal now
    facts: {earlier_glucose_mg_dl: 40, glucose_mg_dl: 120}
    expect: {level: 2, fires: [earlier-hypoglycemia], silent: [earlier-critical-glucose]}
  - name: Glucose 65 at home and normal now
    facts: {earlier_glucose_mg_dl: 65, glucose_mg_dl: 120}
    expect: {level: 3, review: yes, silent: [earlier-hypoglycemia]}
  - name: Coma scale 6 at the scene and none since
    facts: {earlier_gcs: 6}
    expect: {level: 1, fires: [earlier-coma]}
  - name: Coma scale 6 at the scene and 15 now
    facts: {earlier_gcs: 6, gcs: 15}
    expect: {level: 2, fires: [earlier-reduced-consciousness], silent: [earlier-coma]}
  - name: Coma scale 14 at the scene and 15 now
    facts: {earlier_gcs: 14, gcs: 15}
    expect: {level: 3, review: yes, silent: [earlier-reduced-consciousness]}
  - name: 41.0 degrees at home
    facts: {earlier_temperature_c: 41}
    expect: {level: 2, fires: [earlier-temperature]}
  - name: 40.9 degrees at home
    facts: {earlier_temperature_c: 40.9}
    expect: {level: 3, silent: [earlier-temperature]}
  - name: Pulse 35 on a recheck
    facts: {repeat_heart_rate: 35}
    expect: {level: 1, fires: [critical-recheck]}
  - name: Pulse 36 on a recheck
    facts: {repeat_heart_rate: 36}
    expect: {level: 2, fires: [slow-recheck], silent: [critical-recheck]}
  - name: Pulse 40 on a recheck
    facts: {repeat_heart_rate: 40}
    expect: {level: 3, silent: [slow-recheck]}
