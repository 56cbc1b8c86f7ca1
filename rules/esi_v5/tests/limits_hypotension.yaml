# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Systolic 60 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 60}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 59 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 59}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 70 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 70}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 69 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 69}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 70 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 70}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 69 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 69}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 72 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 26, systolic_bp: 72}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 71 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 26, systolic_bp: 71}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 74 at 2 years
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 74}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 73 at 2 years
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 73}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 76 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 22, systolic_bp: 76}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 75 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 22, systolic_bp: 75}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 78 at 4 years
    facts: {age_years: 4, heart_rate: 96, respiratory_rate: 22, systolic_bp: 78}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 77 at 4 years
    facts: {age_years: 4, heart_rate: 96, respiratory_rate: 22, systolic_bp: 77}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 80 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 22, systolic_bp: 80}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 79 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 22, systolic_bp: 79}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 82 at 6 years
    facts: {age_years: 6, heart_rate: 96, respiratory_rate: 22, systolic_bp: 82}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 81 at 6 years
    facts: {age_years: 6, heart_rate: 96, respiratory_rate: 22, systolic_bp: 81}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 84 at 7 years
    facts: {age_years: 7, heart_rate: 96, respiratory_rate: 22, systolic_bp: 84}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 83 at 7 years
    facts: {age_years: 7, heart_rate: 96, respiratory_rate: 22, systolic_bp: 83}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 86 at 8 years
    facts: {age_years: 8, heart_rate: 96, respiratory_rate: 22, systolic_bp: 86}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 85 at 8 years
    facts: {age_years: 8, heart_rate: 96, respiratory_rate: 22, systolic_bp: 85}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 88 at 9 years
    facts: {age_years: 9, heart_rate: 96, respiratory_rate: 22, systolic_bp: 88}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 87 at 9 years
    facts: {age_years: 9, heart_rate: 96, respiratory_rate: 22, systolic_bp: 87}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 90 at 10 years
    facts: {age_years: 10, heart_rate: 96, respiratory_rate: 22, systolic_bp: 90}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 89 at 10 years
    facts: {age_years: 10, heart_rate: 96, respiratory_rate: 22, systolic_bp: 89}
    expect: {level: 2, fires: [hypotension]}
  - name: Systolic 90 at 40 years
    facts: {age_years: 40, systolic_bp: 90}
    expect: {level: 3, silent: [hypotension]}
  - name: Systolic 89 at 40 years
    facts: {age_years: 40, systolic_bp: 89}
    expect: {level: 2, fires: [hypotension]}
