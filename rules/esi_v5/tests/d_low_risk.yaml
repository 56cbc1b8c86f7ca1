# Unless a case says otherwise: a bare complaint in a young adult, of a kind that past visits show to be low risk.
defaults: {age_years: 30, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  bare_complaint: yes, critical_care_probability: 0.01, high_acuity_probability: 0.2}
cases:
  - name: Chest pain is level 3, and says why
    facts: {chest_pain: yes}
    expect: {level: 3, review: yes, fires: [warning-symptom-needs-tests, low-risk-in-past-visits], silent: [chest-pain]}
  - name: Chest pain in a fuller note
    facts: {chest_pain: yes, bare_complaint: no}
    expect: {level: 2, silent: [low-risk-in-past-visits]}
  - name: Chest pain beside a complaint that the model did not see
    facts: {chest_pain: yes, findings_given: yes}
    expect: {level: 2}
  - name: Chest pain at 44
    facts: {chest_pain: yes, age_years: 44}
    expect: {level: 3}
  - name: Chest pain at 45
    facts: {chest_pain: yes, age_years: 45}
    expect: {level: 2}
  - name: Chest pain with heart disease
    facts: {chest_pain: yes, heart_disease: yes}
    expect: {level: 2}
  - name: Chest pain with no age
    facts: {chest_pain: yes, age_years: unknown}
    expect: {level: 2}
  - name: Chest pain with no pulse counted
    facts: {chest_pain: yes, heart_rate: unknown}
    expect: {level: 2}
  - name: Chest pain with no saturation
    facts: {chest_pain: yes, spo2: unknown}
    expect: {level: 3}
  - name: Chest pain with no respiratory rate
    facts: {chest_pain: yes, respiratory_rate: unknown}
    expect: {level: 3}
  - name: Chest pain with neither
    facts: {chest_pain: yes, spo2: unknown, respiratory_rate: unknown}
    expect: {level: 2}
  - name: Chest pain with an unknown risk
    facts: {chest_pain: yes, critical_care_probability: unknown}
    expect: {level: 2}
  - name: Chest pain with a risk of 3%
    facts: {chest_pain: yes, critical_care_probability: 0.03}
    expect: {level: 2, fires: [chest-pain]}
  - name: Chest pain with an unknown view of nurses
    facts: {chest_pain: yes, high_acuity_probability: unknown}
    expect: {level: 2}
  - name: Chest pain that nurses often call emergent
    facts: {chest_pain: yes, high_acuity_probability: 0.4}
    expect: {level: 2}
  - name: Chest pain and breathlessness
    facts: {chest_pain: yes, shortness_of_breath: yes}
    expect: {level: 3, silent: [chest-pain-with-dyspnea]}
  - name: A faint
    facts: {syncope: yes}
    expect: {level: 3, fires: [low-risk-in-past-visits], silent: [syncope]}
  - name: A seizure
    facts: {seizure: yes}
    expect: {level: 3, fires: [low-risk-in-past-visits], silent: [unexplained-seizure]}
  - name: Blurred vision
    facts: {vision_change: yes}
    expect: {level: 3, fires: [low-risk-in-past-visits], silent: [vision-change]}
  - name: Breathless, with a pulse of 104
    facts: {shortness_of_breath: yes, heart_rate: 104}
    expect: {level: 3, review: yes, fires: [recheck-pulse], silent: [breathless-unwell]}
  - name: A pulse of 125 is rechecked
    facts: {uri: yes, heart_rate: 125}
    expect: {level: 5, review: yes, silent: [pulse-far-over-limit]}
  - name: 26 breaths a minute are rechecked
    facts: {uri: yes, respiratory_rate: 26}
    expect: {level: 5, review: yes, silent: [breathing-far-over-limit]}
  - name: Two high-risk signs in an adult
    facts: {uri: yes, heart_rate: 104, respiratory_rate: 22}
    expect: {level: 2, fires: [two-high-risk-signs]}
  - name: Two high-risk signs in a toddler are rechecked
    facts: {uri: yes, age_years: 2, systolic_bp: 96, heart_rate: 145, respiratory_rate: 42}
    expect: {level: 5, review: yes, silent: [two-high-risk-signs]}
  - name: Two high-risk signs at two months
    facts: {uri: yes, age_years: 60 days, systolic_bp: 85, heart_rate: 185, respiratory_rate: 58}
    expect: {level: 2, fires: [two-high-risk-signs]}
  - name: Abdominal pain of 8 at 66, with a pulse of 104
    facts: {abdominal_pain: yes, pain: 8, age_years: 66, heart_rate: 104}
    expect: {level: 3, silent: [elderly-severe-abdominal-pain, abdominal-pain-unwell]}
  - name: Weak at 66, with a pulse of 104
    facts: {weakness: yes, age_years: 66, heart_rate: 104}
    expect: {level: 3, silent: [possibly-cardiac-unwell]}
  - name: A headache, with a pressure of 182
    facts: {headache: yes, systolic_bp: 182}
    expect: {level: 4, silent: [hypertensive-crisis]}
  - name: Urinary symptoms and back pain
    facts: {urinary_symptoms: yes, back_pain: yes}
    expect: {level: 4, silent: [ascending-urinary-infection]}
  - name: A crash, with a pulse of 104
    facts: {vehicle_crash: yes, heart_rate: 104}
    expect: {level: 4, review: yes, silent: [injury-unwell]}
  - name: A story that sounds high risk
    facts: {uri: yes, sounds_high_risk: 0.9}
    expect: {level: 5, silent: [high-risk-story, worrying-story, low-risk-in-past-visits]}
  - name: Suicidal thoughts are never lowered
    facts: {suicidal_ideation: yes}
    expect: {level: 2}
