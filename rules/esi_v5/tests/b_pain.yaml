# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: A sickle cell crisis, pain 7
    facts: {sickle_cell_crisis: yes, pain: 7}
    expect: {level: 2, fires: [systemic-pain]}
  - name: Renal colic with no score
    facts: {renal_colic: yes}
    expect: {level: 3, silent: [systemic-pain]}
  - name: Cancer pain of 6
    facts: {cancer_pain: yes, pain: 6}
    expect: {level: 3, silent: [systemic-pain, high-pain-score]}
  - name: Pain 7 and writhing
    facts: {abdominal_pain: yes, pain: 7, severe_pain_distress: yes}
    expect: {level: 2, fires: [observed-distress]}
  - name: Writhing, with no score
    facts: {abdominal_pain: yes, severe_pain_distress: yes}
    expect: {level: 2, fires: [observed-distress]}
  - name: Pain 7 and sweating
    facts: {back_pain: yes, pain: 7, diaphoresis: yes}
    expect: {level: 2, fires: [observed-distress]}
  - name: Pain 7 with no distress
    facts: {back_pain: yes, pain: 7}
    expect: {level: 3, fires: [high-pain-score], silent: [observed-distress]}
  - name: Orthopedic pain of 10
    facts: {fracture: yes, pain: 10}
    expect: {level: 3, review: no, fires: [high-pain-score], silent: [observed-distress]}
  - name: An estimate of 7 only asks for a score
    facts: {abdominal_pain: yes, estimated_pain: 7, age_years: 70}
    expect: {level: 3, fires: [unscored-pain], silent: [elderly-severe-abdominal-pain, high-pain-score]}
  - name: An estimate of 6 asks for nothing
    facts: {abdominal_pain: yes, estimated_pain: 6}
    expect: {level: 3, silent: [unscored-pain]}
