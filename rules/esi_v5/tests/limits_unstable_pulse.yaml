# The symptoms have settled, so that poor perfusion is not level 1 by itself.
# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes, symptoms_resolved: yes}
cases:
  - name: Pulse 89 at birth, poorly perfused
    facts: {age_years: 0 days, heart_rate: 89, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 90 at birth, poorly perfused
    facts: {age_years: 0 days, heart_rate: 90, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 190 at birth, poorly perfused
    facts: {age_years: 0 days, heart_rate: 190, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 191 at birth, poorly perfused
    facts: {age_years: 0 days, heart_rate: 191, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 89 at 27 days, poorly perfused
    facts: {age_years: 27 days, heart_rate: 89, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 90 at 27 days, poorly perfused
    facts: {age_years: 27 days, heart_rate: 90, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 190 at 27 days, poorly perfused
    facts: {age_years: 27 days, heart_rate: 190, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 191 at 27 days, poorly perfused
    facts: {age_years: 27 days, heart_rate: 191, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 89 at 28 days, poorly perfused
    facts: {age_years: 28 days, heart_rate: 89, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 90 at 28 days, poorly perfused
    facts: {age_years: 28 days, heart_rate: 90, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 180 at 28 days, poorly perfused
    facts: {age_years: 28 days, heart_rate: 180, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 181 at 28 days, poorly perfused
    facts: {age_years: 28 days, heart_rate: 181, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 89 at 364 days, poorly perfused
    facts: {age_years: 364 days, heart_rate: 89, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 90 at 364 days, poorly perfused
    facts: {age_years: 364 days, heart_rate: 90, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 180 at 364 days, poorly perfused
    facts: {age_years: 364 days, heart_rate: 180, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 181 at 364 days, poorly perfused
    facts: {age_years: 364 days, heart_rate: 181, respiratory_rate: 40, systolic_bp: 80, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 79 at 1 year, poorly perfused
    facts: {age_years: 1, heart_rate: 79, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 80 at 1 year, poorly perfused
    facts: {age_years: 1, heart_rate: 80, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 140 at 1 year, poorly perfused
    facts: {age_years: 1, heart_rate: 140, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 141 at 1 year, poorly perfused
    facts: {age_years: 1, heart_rate: 141, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 79 at 2.99 years, poorly perfused
    facts: {age_years: 2.99, heart_rate: 79, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 80 at 2.99 years, poorly perfused
    facts: {age_years: 2.99, heart_rate: 80, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 140 at 2.99 years, poorly perfused
    facts: {age_years: 2.99, heart_rate: 140, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 141 at 2.99 years, poorly perfused
    facts: {age_years: 2.99, heart_rate: 141, respiratory_rate: 26, systolic_bp: 96, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 64 at 3 years, poorly perfused
    facts: {age_years: 3, heart_rate: 64, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 65 at 3 years, poorly perfused
    facts: {age_years: 3, heart_rate: 65, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 120 at 3 years, poorly perfused
    facts: {age_years: 3, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 121 at 3 years, poorly perfused
    facts: {age_years: 3, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 64 at 4.99 years, poorly perfused
    facts: {age_years: 4.99, heart_rate: 64, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 65 at 4.99 years, poorly perfused
    facts: {age_years: 4.99, heart_rate: 65, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 120 at 4.99 years, poorly perfused
    facts: {age_years: 4.99, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 121 at 4.99 years, poorly perfused
    facts: {age_years: 4.99, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 69 at 5 years, poorly perfused
    facts: {age_years: 5, heart_rate: 69, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 70 at 5 years, poorly perfused
    facts: {age_years: 5, heart_rate: 70, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 120 at 5 years, poorly perfused
    facts: {age_years: 5, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 121 at 5 years, poorly perfused
    facts: {age_years: 5, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 69 at 11.99 years, poorly perfused
    facts: {age_years: 11.99, heart_rate: 69, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 70 at 11.99 years, poorly perfused
    facts: {age_years: 11.99, heart_rate: 70, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 120 at 11.99 years, poorly perfused
    facts: {age_years: 11.99, heart_rate: 120, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 121 at 11.99 years, poorly perfused
    facts: {age_years: 11.99, heart_rate: 121, respiratory_rate: 22, systolic_bp: 100, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 49 at 12 years, poorly perfused
    facts: {age_years: 12, heart_rate: 49, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 50 at 12 years, poorly perfused
    facts: {age_years: 12, heart_rate: 50, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 150 at 12 years, poorly perfused
    facts: {age_years: 12, heart_rate: 150, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 151 at 12 years, poorly perfused
    facts: {age_years: 12, heart_rate: 151, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 49 at 17.99 years, poorly perfused
    facts: {age_years: 17.99, heart_rate: 49, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
  - name: Pulse 50 at 17.99 years, poorly perfused
    facts: {age_years: 17.99, heart_rate: 50, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 150 at 17.99 years, poorly perfused
    facts: {age_years: 17.99, heart_rate: 150, hypoperfusion: yes}
    expect: {level: 2, silent: [unstable-pulse]}
  - name: Pulse 151 at 17.99 years, poorly perfused
    facts: {age_years: 17.99, heart_rate: 151, hypoperfusion: yes}
    expect: {level: 1, fires: [unstable-pulse]}
