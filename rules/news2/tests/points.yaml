# Both edges of every band of the chart.
defaults: {respiratory_rate: 16, spo2: 98, systolic_bp: 120, heart_rate: 70, temperature_c: 37}
cases:
  - name: Breathing at 8 scores 3
    facts: {respiratory_rate: 8}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Breathing at 9 scores 1
    facts: {respiratory_rate: 9}
    expect: {risk: low, scores: {news2: 1}}
  - name: Breathing at 11 scores 1
    facts: {respiratory_rate: 11}
    expect: {risk: low, scores: {news2: 1}}
  - name: Breathing at 12 scores 0
    facts: {respiratory_rate: 12}
    expect: {risk: low, scores: {news2: 0}}
  - name: Breathing at 20 scores 0
    facts: {respiratory_rate: 20}
    expect: {risk: low, scores: {news2: 0}}
  - name: Breathing at 21 scores 2
    facts: {respiratory_rate: 21}
    expect: {risk: low, scores: {news2: 2}}
  - name: Breathing at 24 scores 2
    facts: {respiratory_rate: 24}
    expect: {risk: low, scores: {news2: 2}}
  - name: Breathing at 25 scores 3
    facts: {respiratory_rate: 25}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Saturation at 91 scores 3
    facts: {spo2: 91}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Saturation at 92 scores 2
    facts: {spo2: 92}
    expect: {risk: low, scores: {news2: 2}}
  - name: Saturation at 93 scores 2
    facts: {spo2: 93}
    expect: {risk: low, scores: {news2: 2}}
  - name: Saturation at 94 scores 1
    facts: {spo2: 94}
    expect: {risk: low, scores: {news2: 1}}
  - name: Saturation at 95 scores 1
    facts: {spo2: 95}
    expect: {risk: low, scores: {news2: 1}}
  - name: Saturation at 96 scores 0
    facts: {spo2: 96}
    expect: {risk: low, scores: {news2: 0}}
  - name: Scale 2 on air at 83 scores 3
    facts: {spo2: 83, spo2_scale_2: yes}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Scale 2 on air at 84 scores 2
    facts: {spo2: 84, spo2_scale_2: yes}
    expect: {risk: low, scores: {news2: 2}}
  - name: Scale 2 on air at 85 scores 2
    facts: {spo2: 85, spo2_scale_2: yes}
    expect: {risk: low, scores: {news2: 2}}
  - name: Scale 2 on air at 86 scores 1
    facts: {spo2: 86, spo2_scale_2: yes}
    expect: {risk: low, scores: {news2: 1}}
  - name: Scale 2 on air at 87 scores 1
    facts: {spo2: 87, spo2_scale_2: yes}
    expect: {risk: low, scores: {news2: 1}}
  - name: Scale 2 on air at 88 scores 0
    facts: {spo2: 88, spo2_scale_2: yes}
    expect: {risk: low, scores: {news2: 0}}
  - name: Scale 2 on air at 97 scores 0
    facts: {spo2: 97, spo2_scale_2: yes}
    expect: {risk: low, scores: {news2: 0}}
  - name: Scale 2 on oxygen at 92 scores 0
    facts: {spo2: 92, spo2_scale_2: yes, oxygen_given: yes}
    expect: {risk: low, scores: {news2: 2}}
  - name: Scale 2 on oxygen at 93 scores 1
    facts: {spo2: 93, spo2_scale_2: yes, oxygen_given: yes}
    expect: {risk: low, scores: {news2: 3}}
  - name: Scale 2 on oxygen at 94 scores 1
    facts: {spo2: 94, spo2_scale_2: yes, oxygen_given: yes}
    expect: {risk: low, scores: {news2: 3}}
  - name: Scale 2 on oxygen at 95 scores 2
    facts: {spo2: 95, spo2_scale_2: yes, oxygen_given: yes}
    expect: {risk: low, scores: {news2: 4}}
  - name: Scale 2 on oxygen at 96 scores 2
    facts: {spo2: 96, spo2_scale_2: yes, oxygen_given: yes}
    expect: {risk: low, scores: {news2: 4}}
  - name: Scale 2 on oxygen at 97 scores 3
    facts: {spo2: 97, spo2_scale_2: yes, oxygen_given: yes}
    expect: {risk: medium, scores: {news2: 5}}
  - name: Pressure at 90 scores 3
    facts: {systolic_bp: 90}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Pressure at 91 scores 2
    facts: {systolic_bp: 91}
    expect: {risk: low, scores: {news2: 2}}
  - name: Pressure at 100 scores 2
    facts: {systolic_bp: 100}
    expect: {risk: low, scores: {news2: 2}}
  - name: Pressure at 101 scores 1
    facts: {systolic_bp: 101}
    expect: {risk: low, scores: {news2: 1}}
  - name: Pressure at 110 scores 1
    facts: {systolic_bp: 110}
    expect: {risk: low, scores: {news2: 1}}
  - name: Pressure at 111 scores 0
    facts: {systolic_bp: 111}
    expect: {risk: low, scores: {news2: 0}}
  - name: Pressure at 219 scores 0
    facts: {systolic_bp: 219}
    expect: {risk: low, scores: {news2: 0}}
  - name: Pressure at 220 scores 3
    facts: {systolic_bp: 220}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Pulse at 40 scores 3
    facts: {heart_rate: 40}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Pulse at 41 scores 1
    facts: {heart_rate: 41}
    expect: {risk: low, scores: {news2: 1}}
  - name: Pulse at 50 scores 1
    facts: {heart_rate: 50}
    expect: {risk: low, scores: {news2: 1}}
  - name: Pulse at 51 scores 0
    facts: {heart_rate: 51}
    expect: {risk: low, scores: {news2: 0}}
  - name: Pulse at 90 scores 0
    facts: {heart_rate: 90}
    expect: {risk: low, scores: {news2: 0}}
  - name: Pulse at 91 scores 1
    facts: {heart_rate: 91}
    expect: {risk: low, scores: {news2: 1}}
  - name: Pulse at 110 scores 1
    facts: {heart_rate: 110}
    expect: {risk: low, scores: {news2: 1}}
  - name: Pulse at 111 scores 2
    facts: {heart_rate: 111}
    expect: {risk: low, scores: {news2: 2}}
  - name: Pulse at 130 scores 2
    facts: {heart_rate: 130}
    expect: {risk: low, scores: {news2: 2}}
  - name: Pulse at 131 scores 3
    facts: {heart_rate: 131}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Temperature at 35.0 scores 3
    facts: {temperature_c: 35.0}
    expect: {risk: low-medium, scores: {news2: 3}}
  - name: Temperature at 35.1 scores 1
    facts: {temperature_c: 35.1}
    expect: {risk: low, scores: {news2: 1}}
  - name: Temperature at 36.0 scores 1
    facts: {temperature_c: 36.0}
    expect: {risk: low, scores: {news2: 1}}
  - name: Temperature at 36.1 scores 0
    facts: {temperature_c: 36.1}
    expect: {risk: low, scores: {news2: 0}}
  - name: Temperature at 38.0 scores 0
    facts: {temperature_c: 38.0}
    expect: {risk: low, scores: {news2: 0}}
  - name: Temperature at 38.1 scores 1
    facts: {temperature_c: 38.1}
    expect: {risk: low, scores: {news2: 1}}
  - name: Temperature at 39.0 scores 1
    facts: {temperature_c: 39.0}
    expect: {risk: low, scores: {news2: 1}}
  - name: Temperature at 39.1 scores 2
    facts: {temperature_c: 39.1}
    expect: {risk: low, scores: {news2: 2}}
