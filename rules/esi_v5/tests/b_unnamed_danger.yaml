# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: A danger that no finding names is level 2, and asks for review
    facts: {other_danger: yes}
    expect: {level: 2, step: B, review: yes, fires: [other-danger]}
  - name: Another complaint is not
    facts: {other_danger: no}
    expect: {level: 3, review: no, silent: [other-danger]}
  - name: An unnamed danger does not hold back level 1
    facts: {other_danger: yes, apnea: yes}
    expect: {level: 1, review: no}
