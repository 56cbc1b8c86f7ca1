defaults: {age_years: 30, heart_rate: 80, respiratory_rate: 16, spo2: 98, systolic_bp: 120, temperature_c: 37}
cases:
  - name: Signs of stroke raise the stroke alert
    facts: {stroke_symptoms: yes}
    expect: {level: 2, alerts: [stroke]}
  - name: So does dizziness with unsteady walking and double vision
    facts: {dizziness: yes, walking_difficulty: yes, vision_change: yes}
    expect: {level: 2, alerts: [stroke], fires: [posterior-stroke]}
  - name: Dizziness with unsteady walking alone does not
    facts: {dizziness: yes, walking_difficulty: yes}
    expect: {level: 3, alerts: [], silent: [posterior-stroke]}
  - name: Nor does dizziness with changed vision alone
    facts: {dizziness: yes, vision_change: yes}
    expect: {level: 2, alerts: [], silent: [posterior-stroke]}
  - name: Nor does unsteady walking with changed vision alone
    facts: {walking_difficulty: yes, vision_change: yes}
    expect: {level: 2, alerts: [], silent: [posterior-stroke]}
  - name: A fever after a transplant may be sepsis
    facts: {transplant_recipient: yes, fever: yes}
    expect: {level: 2, alerts: [sepsis]}
  - name: Level 1 does not hide an alert of step B
    facts: {stroke_symptoms: yes, unresponsive: yes}
    expect: {level: 1, alerts: [stroke]}
  - name: A positive suicide screen raises its alert
    facts: {suicide_screen_positive: yes}
    expect: {level: 2, alerts: [suicide_risk]}
  - name: Chest pain with coronary features raises the coronary alert
    facts: {chest_pain: yes, cardiac_features: yes}
    expect: {level: 2, alerts: [acute_coronary]}
  - name: A pregnant patient in a high-energy crash raises two alerts
    facts: {pregnant: yes, gestation_weeks: 30, vehicle_crash: yes, high_energy_mechanism: yes}
    expect: {level: 2, alerts: [obstetric, trauma]}
  - name: A sprain raises none
    facts: {sprain: yes}
    expect: {level: 4, alerts: [], concerns: []}
  - name: A fever with a low pressure may be sepsis
    facts: {fever: yes, systolic_bp: 85}
    expect: {level: 2, alerts: [sepsis], fires: [infection-with-organ-signs]}
  - name: A fever with new confusion may be sepsis
    facts: {fever: yes, altered_mental_status: yes}
    expect: {level: 2, alerts: [sepsis]}
  - name: A fever with a fast pulse and fast breathing may be sepsis
    facts: {fever: yes, heart_rate: 118, respiratory_rate: 26}
    expect: {level: 2, alerts: [sepsis]}
  - name: A fever with a fast pulse alone asks for a recheck
    facts: {fever: yes, heart_rate: 105}
    expect: {level: 4, alerts: [], concerns: [recheck], silent: [infection-with-organ-signs]}
  - name: A fever with fast breathing alone asks for a recheck
    facts: {fever: yes, respiratory_rate: 21}
    expect: {level: 4, alerts: [], concerns: [recheck]}
  - name: A low pressure with no infection is no sepsis alert
    facts: {systolic_bp: 85}
    expect: {level: 2, alerts: []}
  - name: A seizure in pregnancy raises the obstetric alert
    facts: {pregnant: yes, seizure: yes}
    expect: {level: 2, alerts: [obstetric], fires: [seizure-around-birth]}
  - name: So does one that is going on
    facts: {postpartum: yes, active_seizure: yes}
    expect: {level: 1, alerts: [obstetric]}
  - name: A seizure with no pregnancy does not
    facts: {seizure: yes, seizure_disorder: yes}
    expect: {level: 3, alerts: [], silent: [seizure-around-birth]}
