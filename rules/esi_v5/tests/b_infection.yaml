# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Signs of sepsis
    facts: {sepsis_signs: yes}
    expect: {level: 2, fires: [sepsis]}
  - name: Looks very ill
    facts: {looks_very_ill: yes}
    expect: {level: 2, fires: [looks-very-ill]}
  - name: Fever in a healthy adult
    facts: {fever: yes}
    expect: {level: 3, silent: [sepsis, looks-very-ill, immunocompromised-fever, valve-fever]}
  - name: 38.0 degrees on chemotherapy
    facts: {chemotherapy: yes, temperature_c: 38.0}
    expect: {level: 2, fires: [chemotherapy-fever]}
  - name: 37.9 degrees on chemotherapy
    facts: {chemotherapy: yes, temperature_c: 37.9}
    expect: {level: 3, silent: [chemotherapy-fever]}
  - name: Fever at home with weakened immunity
    facts: {immunocompromised: yes, fever: yes}
    expect: {level: 2, fires: [immunocompromised-fever]}
  - name: A skin infection after a transplant
    facts: {transplant_recipient: yes, skin_infection: yes}
    expect: {level: 2, fires: [transplant-infection]}
  - name: Signs of rejection
    facts: {transplant_rejection_signs: yes}
    expect: {level: 2, fires: [transplant-infection]}
  - name: A sprain after a transplant
    facts: {transplant_recipient: yes, sprain: yes}
    expect: {level: 3, silent: [transplant-infection, transplant-list]}
  - name: Waiting for a transplant, with a fast pulse
    facts: {transplant_waiting_list: yes, heart_rate: 104}
    expect: {level: 2, fires: [transplant-list-unwell]}
  - name: Waiting for a transplant, with normal vital signs
    facts: {transplant_waiting_list: yes}
    expect: {level: 3, fires: [transplant-list], silent: [transplant-list-unwell]}
  - name: Fever with a replaced valve
    facts: {heart_valve_replacement: yes, fever: yes}
    expect: {level: 2, fires: [valve-fever]}
  - name: Fever with petechiae
    facts: {petechial_rash: yes, fever: yes}
    expect: {level: 2, fires: [petechial-fever]}
  - name: Fever with a rash that blanches
    facts: {rash: yes, fever: yes}
    expect: {level: 3, silent: [petechial-fever]}
  - name: A nurse's needlestick
    facts: {occupational_needlestick: yes}
    expect: {level: 2, fires: [needlestick]}
  - name: Another puncture wound
    facts: {wound: yes}
    expect: {level: 3, silent: [needlestick, penetrating-injury]}
