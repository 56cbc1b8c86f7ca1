# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Sudden loss of vision
    facts: {vision_loss: yes}
    expect: {level: 2, fires: [vision-loss]}
  - name: New floaters
    facts: {vision_change: yes}
    expect: {level: 2, fires: [vision-change], silent: [vision-loss]}
  - name: A chemical splash
    facts: {eye_chemical_splash: yes}
    expect: {level: 2, fires: [eye-injury]}
  - name: An injury to the globe
    facts: {eye_trauma: yes}
    expect: {level: 2, fires: [eye-injury]}
  - name: A red, gritty eye
    facts: {red_eye: yes, eye_pain: yes}
    expect: {level: 3, silent: [eye-injury, vision-change, eye-pain-marker]}
  - name: Eye pain with headache
    facts: {eye_pain: yes, headache: yes}
    expect: {level: 3, fires: [eye-pain-marker], silent: [eye-pain-with-headache-unwell]}
  - name: Eye pain with headache and a fast pulse
    facts: {eye_pain: yes, headache: yes, heart_rate: 104}
    expect: {level: 2, fires: [eye-pain-with-headache-unwell]}
  - name: Signs of acute glaucoma
    facts: {eye_emergency_signs: yes}
    expect: {level: 2, fires: [eye-emergency]}
  - name: A stye
    facts: {eyelid_complaint: yes}
    expect: {level: 3, silent: [eye-emergency]}
