# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Saturation 70 with a baseline of 72
    facts: {baseline_spo2: 72, spo2: 70}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 69 with a baseline of 72
    facts: {baseline_spo2: 72, spo2: 69}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 75 with a baseline of 75
    facts: {baseline_spo2: 75, spo2: 75}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 74 with a baseline of 75
    facts: {baseline_spo2: 75, spo2: 74}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 80 with a baseline of 80
    facts: {baseline_spo2: 80, spo2: 80}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 79 with a baseline of 80
    facts: {baseline_spo2: 80, spo2: 79}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 84 with a baseline of 84
    facts: {baseline_spo2: 84, spo2: 84}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 83 with a baseline of 84
    facts: {baseline_spo2: 84, spo2: 83}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 86 with a baseline of 86
    facts: {baseline_spo2: 86, spo2: 86}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 85 with a baseline of 86
    facts: {baseline_spo2: 86, spo2: 85}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 88 with a baseline of 88
    facts: {baseline_spo2: 88, spo2: 88}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 87 with a baseline of 88
    facts: {baseline_spo2: 88, spo2: 87}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 90 with a baseline of 90
    facts: {baseline_spo2: 90, spo2: 90}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 89 with a baseline of 90
    facts: {baseline_spo2: 90, spo2: 89}
    expect: {level: 2, fires: [low-oxygen]}
  - name: Saturation 92 with a baseline of 92
    facts: {baseline_spo2: 92, spo2: 92}
    expect: {level: 3, silent: [low-oxygen]}
  - name: Saturation 91 with a baseline of 92
    facts: {baseline_spo2: 92, spo2: 91}
    expect: {level: 2, fires: [low-oxygen]}
