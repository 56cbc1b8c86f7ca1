# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Pulse 190 at birth
    facts: {age_years: 0 days, heart_rate: 190, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 191 at birth
    facts: {age_years: 0 days, heart_rate: 191, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 60 at birth
    facts: {age_years: 0 days, heart_rate: 140, respiratory_rate: 60, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 61 at birth
    facts: {age_years: 0 days, heart_rate: 140, respiratory_rate: 61, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 190 at 27 days
    facts: {age_years: 27 days, heart_rate: 190, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 191 at 27 days
    facts: {age_years: 27 days, heart_rate: 191, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 60 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 60, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 61 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 61, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 180 at 28 days
    facts: {age_years: 28 days, heart_rate: 180, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 181 at 28 days
    facts: {age_years: 28 days, heart_rate: 181, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 55 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 55, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 56 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 56, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 180 at 364 days
    facts: {age_years: 364 days, heart_rate: 180, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 181 at 364 days
    facts: {age_years: 364 days, heart_rate: 181, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 55 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 55, systolic_bp: 80}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 56 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 56, systolic_bp: 80}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 140 at 1 year
    facts: {age_years: 1, heart_rate: 140, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 141 at 1 year
    facts: {age_years: 1, heart_rate: 141, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 40 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 40, systolic_bp: 96}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 41 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 41, systolic_bp: 96}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 140 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 140, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 141 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 141, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 40 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 110, respiratory_rate: 40, systolic_bp: 96}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 41 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 110, respiratory_rate: 41, systolic_bp: 96}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 120 at 3 years
    facts: {age_years: 3, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 121 at 3 years
    facts: {age_years: 3, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 35 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 35, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 36 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 36, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 120 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 121 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 35 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 96, respiratory_rate: 35, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 36 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 96, respiratory_rate: 36, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 120 at 5 years
    facts: {age_years: 5, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 121 at 5 years
    facts: {age_years: 5, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 30 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 30, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 31 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 31, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 120 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 121 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 30 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 96, respiratory_rate: 30, systolic_bp: 100}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 31 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 96, respiratory_rate: 31, systolic_bp: 100}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 100 at 12 years
    facts: {age_years: 12, heart_rate: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 101 at 12 years
    facts: {age_years: 12, heart_rate: 101}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 20 at 12 years
    facts: {age_years: 12, respiratory_rate: 20}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 21 at 12 years
    facts: {age_years: 12, respiratory_rate: 21}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 100 at 17.99 years
    facts: {age_years: 17.99, heart_rate: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 101 at 17.99 years
    facts: {age_years: 17.99, heart_rate: 101}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 20 at 17.99 years
    facts: {age_years: 17.99, respiratory_rate: 20}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 21 at 17.99 years
    facts: {age_years: 17.99, respiratory_rate: 21}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 100 at 18 years
    facts: {age_years: 18, heart_rate: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 101 at 18 years
    facts: {age_years: 18, heart_rate: 101}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 20 at 18 years
    facts: {age_years: 18, respiratory_rate: 20}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 21 at 18 years
    facts: {age_years: 18, respiratory_rate: 21}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
  - name: Pulse 100 at 90 years
    facts: {age_years: 90, heart_rate: 100}
    expect: {level: 3, review: no, silent: [recheck-pulse]}
  - name: Pulse 101 at 90 years
    facts: {age_years: 90, heart_rate: 101}
    expect: {level: 3, review: yes, fires: [recheck-pulse]}
  - name: Breathing 20 at 90 years
    facts: {age_years: 90, respiratory_rate: 20}
    expect: {level: 3, review: no, silent: [recheck-breathing]}
  - name: Breathing 21 at 90 years
    facts: {age_years: 90, respiratory_rate: 21}
    expect: {level: 3, review: yes, fires: [recheck-breathing]}
