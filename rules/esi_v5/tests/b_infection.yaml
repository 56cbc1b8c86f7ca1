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
    expect: {level: 2, fires: [transplant-list], silent: [transplant-list-unwell]}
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
  - name: A positive sepsis screen
    facts: {sepsis_screen_positive: yes}
    expect: {level: 2, fires: [sepsis]}
  - name: Signs of a necrotizing infection
    facts: {necrotizing_infection_signs: yes}
    expect: {level: 2, fires: [necrotizing-infection]}
  - name: A simple skin infection
    facts: {skin_infection: yes}
    expect: {level: 3, silent: [necrotizing-infection]}
  - name: Skin that blisters and peels widely
    facts: {severe_skin_reaction: yes}
    expect: {level: 2, fires: [severe-skin-reaction]}
  - name: A sunburn
    facts: {sunburn: yes}
    expect: {level: 3, silent: [severe-skin-reaction]}
  - name: Signs of an infected joint
    facts: {septic_joint_signs: yes}
    expect: {level: 2, fires: [septic-joint]}
  - name: A swollen joint
    facts: {joint_swelling: yes}
    expect: {level: 3, silent: [septic-joint]}
  - name: 38.1 degrees on dialysis
    facts: {dialysis: yes, temperature_c: 38.1}
    expect: {level: 2, fires: [dialysis-fever]}
  - name: 38.0 degrees on dialysis
    facts: {dialysis: yes, temperature_c: 38}
    expect: {level: 3, silent: [dialysis-fever]}
  - name: Chills on dialysis
    facts: {dialysis: yes, chills: yes}
    expect: {level: 2, fires: [dialysis-fever]}
  - name: Chills with no dialysis
    facts: {chills: yes}
    expect: {level: 3, silent: [dialysis-fever]}
  - name: A rash that does not blanch asks for review, even with no fever
    facts: {petechial_rash: yes}
    expect: {level: 3, review: yes, fires: [petechiae]}
  - name: Another rash does not
    facts: {rash: yes}
    expect: {level: 3, review: no, silent: [petechiae]}
