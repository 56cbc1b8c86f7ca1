# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Pulse 72 at birth
    facts: {age_years: 0 days, heart_rate: 72, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 71 at birth
    facts: {age_years: 0 days, heart_rate: 71, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 28 at birth
    facts: {age_years: 0 days, heart_rate: 140, respiratory_rate: 28, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 27 at birth
    facts: {age_years: 0 days, heart_rate: 140, respiratory_rate: 27, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 72 at 27 days
    facts: {age_years: 27 days, heart_rate: 72, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 71 at 27 days
    facts: {age_years: 27 days, heart_rate: 71, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 28 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 28, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 27 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 27, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 72 at 28 days
    facts: {age_years: 28 days, heart_rate: 72, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 71 at 28 days
    facts: {age_years: 28 days, heart_rate: 71, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 24 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 24, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 23 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 23, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 72 at 364 days
    facts: {age_years: 364 days, heart_rate: 72, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 71 at 364 days
    facts: {age_years: 364 days, heart_rate: 71, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 24 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 24, systolic_bp: 80}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 23 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 23, systolic_bp: 80}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 64 at 1 year
    facts: {age_years: 1, heart_rate: 64, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 63 at 1 year
    facts: {age_years: 1, heart_rate: 63, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 18 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 18, systolic_bp: 96}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 17 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 17, systolic_bp: 96}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 64 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 64, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 63 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 63, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 18 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 110, respiratory_rate: 18, systolic_bp: 96}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 17 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 110, respiratory_rate: 17, systolic_bp: 96}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 52 at 3 years
    facts: {age_years: 3, heart_rate: 52, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 51 at 3 years
    facts: {age_years: 3, heart_rate: 51, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 15 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 15, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 14 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 14, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 52 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 52, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 51 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 51, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 15 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 96, respiratory_rate: 15, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 14 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 96, respiratory_rate: 14, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 56 at 5 years
    facts: {age_years: 5, heart_rate: 56, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 55 at 5 years
    facts: {age_years: 5, heart_rate: 55, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 13 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 13, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 12 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 12, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 56 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 56, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 55 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 55, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 13 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 96, respiratory_rate: 13, systolic_bp: 100}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 12 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 96, respiratory_rate: 12, systolic_bp: 100}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 40 at 12 years
    facts: {age_years: 12, heart_rate: 40}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 39 at 12 years
    facts: {age_years: 12, heart_rate: 39}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 10 at 12 years
    facts: {age_years: 12, respiratory_rate: 10}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 9 at 12 years
    facts: {age_years: 12, respiratory_rate: 9}
    expect: {level: 2, fires: [very-slow-breathing]}
  - name: Pulse 40 at 17.99 years
    facts: {age_years: 17.99, heart_rate: 40}
    expect: {level: 3, silent: [very-slow-pulse]}
  - name: Pulse 39 at 17.99 years
    facts: {age_years: 17.99, heart_rate: 39}
    expect: {level: 2, fires: [very-slow-pulse]}
  - name: Breathing 10 at 17.99 years
    facts: {age_years: 17.99, respiratory_rate: 10}
    expect: {level: 3, silent: [very-slow-breathing]}
  - name: Breathing 9 at 17.99 years
    facts: {age_years: 17.99, respiratory_rate: 9}
    expect: {level: 2, fires: [very-slow-breathing]}
