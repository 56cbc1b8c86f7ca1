# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Drooling
    facts: {drooling: yes}
    expect: {level: 2, fires: [stridor-or-drooling]}
  - name: A sore throat
    facts: {sore_throat: yes}
    expect: {level: 3, silent: [stridor-or-drooling, breathless]}
  - name: Smoke inhalation
    facts: {inhalation_injury: yes}
    expect: {level: 2, fires: [inhalation-injury]}
  - name: Possible embolism
    facts: {embolism_or_pneumothorax_signs: yes}
    expect: {level: 2, fires: [embolism-or-pneumothorax]}
  - name: Wheeze, breathing 24 a minute
    facts: {wheezing: yes, respiratory_rate: 24}
    expect: {level: 2, fires: [breathless-unwell]}
  - name: Wheeze with normal vital signs
    facts: {wheezing: yes}
    expect: {level: 3, fires: [breathless], silent: [breathless-unwell, respiratory-distress, inhalation-injury]}
  - name: A posterior nosebleed
    facts: {brisk_nosebleed: yes}
    expect: {level: 2, fires: [dangerous-nosebleed]}
  - name: A nosebleed on warfarin
    facts: {nosebleed: yes, anticoagulated: yes}
    expect: {level: 2, fires: [dangerous-nosebleed]}
  - name: A nosebleed with low platelets
    facts: {nosebleed: yes, bleeding_disorder: yes}
    expect: {level: 2, fires: [dangerous-nosebleed]}
  - name: A simple nosebleed
    facts: {nosebleed: yes}
    expect: {level: 3, silent: [dangerous-nosebleed]}
