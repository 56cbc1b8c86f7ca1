# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Pulse 228 at birth
    facts: {age_years: 0 days, heart_rate: 228, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 1, silent: [pulse-far-over-limit]}
  - name: Pulse 229 at birth
    facts: {age_years: 0 days, heart_rate: 229, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 1, fires: [pulse-far-over-limit]}
  - name: Breathing 72 at birth
    facts: {age_years: 0 days, heart_rate: 140, respiratory_rate: 72, systolic_bp: 80}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 73 at birth
    facts: {age_years: 0 days, heart_rate: 140, respiratory_rate: 73, systolic_bp: 80}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 228 at 27 days
    facts: {age_years: 27 days, heart_rate: 228, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 1, silent: [pulse-far-over-limit]}
  - name: Pulse 229 at 27 days
    facts: {age_years: 27 days, heart_rate: 229, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 1, fires: [pulse-far-over-limit]}
  - name: Breathing 72 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 72, systolic_bp: 80}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 73 at 27 days
    facts: {age_years: 27 days, heart_rate: 140, respiratory_rate: 73, systolic_bp: 80}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 216 at 28 days
    facts: {age_years: 28 days, heart_rate: 216, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 217 at 28 days
    facts: {age_years: 28 days, heart_rate: 217, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 66 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 66, systolic_bp: 80}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 67 at 28 days
    facts: {age_years: 28 days, heart_rate: 140, respiratory_rate: 67, systolic_bp: 80}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 216 at 364 days
    facts: {age_years: 364 days, heart_rate: 216, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 217 at 364 days
    facts: {age_years: 364 days, heart_rate: 217, respiratory_rate: 40, systolic_bp: 80}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 66 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 66, systolic_bp: 80}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 67 at 364 days
    facts: {age_years: 364 days, heart_rate: 140, respiratory_rate: 67, systolic_bp: 80}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 168 at 1 year
    facts: {age_years: 1, heart_rate: 168, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 169 at 1 year
    facts: {age_years: 1, heart_rate: 169, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 48 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 48, systolic_bp: 96}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 49 at 1 year
    facts: {age_years: 1, heart_rate: 110, respiratory_rate: 49, systolic_bp: 96}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 168 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 168, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 169 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 169, respiratory_rate: 26, systolic_bp: 96}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 48 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 110, respiratory_rate: 48, systolic_bp: 96}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 49 at 2.99 years
    facts: {age_years: 2.99, heart_rate: 110, respiratory_rate: 49, systolic_bp: 96}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 144 at 3 years
    facts: {age_years: 3, heart_rate: 144, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 145 at 3 years
    facts: {age_years: 3, heart_rate: 145, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 42 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 42, systolic_bp: 100}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 43 at 3 years
    facts: {age_years: 3, heart_rate: 96, respiratory_rate: 43, systolic_bp: 100}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 144 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 144, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 145 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 145, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 42 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 96, respiratory_rate: 42, systolic_bp: 100}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 43 at 4.99 years
    facts: {age_years: 4.99, heart_rate: 96, respiratory_rate: 43, systolic_bp: 100}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 144 at 5 years
    facts: {age_years: 5, heart_rate: 144, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 145 at 5 years
    facts: {age_years: 5, heart_rate: 145, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 36 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 36, systolic_bp: 100}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 37 at 5 years
    facts: {age_years: 5, heart_rate: 96, respiratory_rate: 37, systolic_bp: 100}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 144 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 144, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 145 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 145, respiratory_rate: 22, systolic_bp: 100}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 36 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 96, respiratory_rate: 36, systolic_bp: 100}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 37 at 11.99 years
    facts: {age_years: 11.99, heart_rate: 96, respiratory_rate: 37, systolic_bp: 100}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 120 at 12 years
    facts: {age_years: 12, heart_rate: 120}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 121 at 12 years
    facts: {age_years: 12, heart_rate: 121}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 24 at 12 years
    facts: {age_years: 12, respiratory_rate: 24}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 25 at 12 years
    facts: {age_years: 12, respiratory_rate: 25}
    expect: {level: 2, fires: [breathing-far-over-limit]}
  - name: Pulse 120 at 17.99 years
    facts: {age_years: 17.99, heart_rate: 120}
    expect: {level: 3, silent: [pulse-far-over-limit]}
  - name: Pulse 121 at 17.99 years
    facts: {age_years: 17.99, heart_rate: 121}
    expect: {level: 2, fires: [pulse-far-over-limit]}
  - name: Breathing 24 at 17.99 years
    facts: {age_years: 17.99, respiratory_rate: 24}
    expect: {level: 3, silent: [breathing-far-over-limit]}
  - name: Breathing 25 at 17.99 years
    facts: {age_years: 17.99, respiratory_rate: 25}
    expect: {level: 2, fires: [breathing-far-over-limit]}
