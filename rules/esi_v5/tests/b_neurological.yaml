# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Confused, with the baseline unknown
    facts: {altered_mental_status: yes}
    expect: {level: 2, fires: [new-mental-change]}
  - name: Confused, with dementia and no word on the baseline
    facts: {altered_mental_status: yes, dementia: yes}
    expect: {level: 2, fires: [new-mental-change]}
  - name: Confused, as usual
    facts: {altered_mental_status: yes, dementia: yes, baseline_mental_status: yes, gcs: 14}
    expect: {level: 3, review: yes, fires: [altered-at-baseline], silent: [new-mental-change, reduced-coma-score]}
  - name: At a baseline that is alert
    facts: {baseline_mental_status: yes, gcs: 15}
    expect: {level: 3, review: no, silent: [altered-at-baseline]}
  - name: Coma scale 14
    facts: {gcs: 14}
    expect: {level: 2, fires: [reduced-coma-score]}
  - name: Coma scale 15
    facts: {gcs: 15}
    expect: {level: 3, silent: [reduced-coma-score]}
  - name: Facial droop with nothing else known
    facts: {stroke_symptoms: yes, age_years: unknown, heart_rate: unknown, respiratory_rate: unknown, spo2: unknown,
      systolic_bp: unknown, temperature_c: unknown, other_complaint: unknown}
    expect: {level: 2, fires: [stroke]}
  - name: Tingling alone
    facts: {numbness: yes}
    expect: {level: 3, silent: [stroke, cord-compression]}
  - name: Thunderclap headache
    facts: {thunderclap_headache: yes}
    expect: {level: 2, fires: [thunderclap-headache]}
  - name: Headache with vomiting
    facts: {headache: yes, vomiting: yes}
    expect: {level: 2, fires: [headache-with-red-flag]}
  - name: Headache with a measured fever
    facts: {headache: yes, temperature_c: 38.1}
    expect: {level: 2, fires: [headache-with-red-flag]}
  - name: Headache with neck pain
    facts: {headache: yes, neck_pain: yes}
    expect: {level: 2, fires: [headache-with-red-flag]}
  - name: Headache with back pain
    facts: {headache: yes, back_pain: yes}
    expect: {level: 2, fires: [headache-with-red-flag]}
  - name: Headache with nausea alone
    facts: {headache: yes, nausea_vomiting: yes}
    expect: {level: 3, silent: [headache-with-red-flag, thunderclap-headache]}
  - name: Stiff neck with fever
    facts: {neck_stiffness: yes, fever: yes}
    expect: {level: 2, fires: [fever-with-stiff-neck]}
  - name: Stiff neck without fever
    facts: {neck_stiffness: yes}
    expect: {level: 3, silent: [fever-with-stiff-neck]}
  - name: A first seizure in an adult
    facts: {seizure: yes}
    expect: {level: 2, fires: [unexplained-seizure]}
  - name: Alert after a seizure, with epilepsy
    facts: {seizure: yes, seizure_disorder: yes}
    expect: {level: 3, fires: [recovered-seizure], silent: [unexplained-seizure, post-ictal, seizure-with-risk]}
  - name: Alert after a febrile seizure at 6 months
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, seizure: yes, fever: yes}
    expect: {level: 3, silent: [unexplained-seizure]}
  - name: A seizure at 5 months
    facts: {age_years: 5 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, seizure: yes, fever: yes}
    expect: {level: 2, fires: [unexplained-seizure]}
  - name: Alert after a febrile seizure at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, seizure: yes, fever: yes}
    expect: {level: 3, silent: [unexplained-seizure]}
  - name: A first seizure at 6 years
    facts: {age_years: 6, heart_rate: 96, respiratory_rate: 22, systolic_bp: 100, seizure: yes, fever: yes}
    expect: {level: 2, fires: [unexplained-seizure]}
  - name: A seizure in pregnancy, with epilepsy
    facts: {seizure: yes, seizure_disorder: yes, pregnant: yes}
    expect: {level: 2, fires: [seizure-with-risk]}
  - name: Epilepsy with no seizure
    facts: {seizure_disorder: yes}
    expect: {level: 3, silent: [recovered-seizure]}
  - name: Back pain with saddle numbness
    facts: {back_pain: yes, spinal_cord_signs: yes}
    expect: {level: 2, fires: [cord-compression]}
  - name: A positive stroke screen
    facts: {stroke_screen_positive: yes}
    expect: {level: 2, fires: [stroke]}
  - name: Signs of a blocked shunt
    facts: {raised_intracranial_pressure_signs: yes}
    expect: {level: 2, fires: [raised-intracranial-pressure]}
  - name: A headache with no sign of raised pressure
    facts: {headache: yes}
    expect: {level: 3, silent: [raised-intracranial-pressure]}
  - name: Weakness that climbs the legs
    facts: {progressive_paralysis: yes}
    expect: {level: 2, fires: [progressive-paralysis]}
  - name: Weakness that is not spreading
    facts: {weakness: yes}
    expect: {level: 3, silent: [progressive-paralysis]}
