# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Pulse 151
    facts: {heart_rate: 151}
    expect: {level: 2, fires: [very-fast-pulse]}
  - name: Pulse 150 is left to step D
    facts: {heart_rate: 150}
    expect: {level: 2, silent: [very-fast-pulse]}
  - name: 34.9 degrees
    facts: {temperature_c: 34.9}
    expect: {level: 2, fires: [extreme-temperature]}
  - name: 35.0 degrees
    facts: {temperature_c: 35}
    expect: {level: 3, silent: [extreme-temperature]}
  - name: 41.0 degrees
    facts: {temperature_c: 41}
    expect: {level: 2, fires: [extreme-temperature]}
  - name: 40.9 degrees
    facts: {temperature_c: 40.9}
    expect: {level: 3, silent: [extreme-temperature]}
