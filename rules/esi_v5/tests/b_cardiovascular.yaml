# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Crushing chest pain
    facts: {chest_pain: yes, cardiac_features: yes}
    expect: {level: 2, fires: [coronary-features], silent: [coronary-equivalent]}
  - name: Chest pain with no cause given
    facts: {chest_pain: yes}
    expect: {level: 2, fires: [chest-pain], silent: [coronary-features]}
  - name: Chest pain only on coughing
    facts: {age_years: 24, chest_pain: yes, harmless_chest_pain_cause: yes, cough: yes}
    expect: {level: 3, silent: [chest-pain, chest-pain-with-dyspnea, chest-pain-abnormal-ecg, abnormal-ecg,
      aortic-emergency]}
  - name: A harmless cause does not outweigh heart disease
    facts: {chest_pain: yes, harmless_chest_pain_cause: yes, heart_disease: yes}
    expect: {level: 2, fires: [chest-pain]}
  - name: A harmless cause does not outweigh an abnormal ECG
    facts: {chest_pain: yes, harmless_chest_pain_cause: yes, abnormal_ecg: yes}
    expect: {level: 2, fires: [chest-pain-abnormal-ecg, abnormal-ecg]}
  - name: Chest pain with shortness of breath
    facts: {chest_pain: yes, shortness_of_breath: yes}
    expect: {level: 2, fires: [chest-pain-with-dyspnea]}
  - name: Jaw ache on exertion
    facts: {cardiac_features: yes}
    expect: {level: 2, fires: [coronary-equivalent]}
  - name: Tearing pain through to the back
    facts: {aortic_emergency_signs: yes}
    expect: {level: 2, fires: [aortic-emergency]}
  - name: A cold, pulseless foot
    facts: {limb_ischemia: yes}
    expect: {level: 2, fires: [arterial-occlusion]}
  - name: A swollen calf
    facts: {leg_swelling: yes}
    expect: {level: 3, silent: [arterial-occlusion, embolism-or-pneumothorax]}
  - name: Fainted
    facts: {syncope: yes}
    expect: {level: 2, fires: [syncope]}
  - name: Light-headed and young
    facts: {dizziness: yes}
    expect: {level: 3, silent: [syncope, possibly-cardiac]}
  - name: Systolic 180 with headache
    facts: {systolic_bp: 180, headache: yes}
    expect: {level: 2, fires: [hypertensive-crisis]}
  - name: Systolic 179 with headache
    facts: {systolic_bp: 179, headache: yes}
    expect: {level: 3, silent: [hypertensive-crisis]}
  - name: Diastolic 120 with headache
    facts: {systolic_bp: 170, diastolic_bp: 120, headache: yes}
    expect: {level: 2, fires: [hypertensive-crisis]}
  - name: Diastolic 119 with headache
    facts: {systolic_bp: 170, diastolic_bp: 119, headache: yes}
    expect: {level: 3, silent: [hypertensive-crisis]}
  - name: Systolic 210 with no symptoms
    facts: {systolic_bp: 210, high_blood_pressure: yes}
    expect: {level: 3, silent: [hypertensive-crisis]}
  - name: Weak at 70, with a fast pulse
    facts: {age_years: 70, weakness: yes, heart_rate: 104}
    expect: {level: 2, fires: [possibly-cardiac-unwell]}
  - name: Weak at 70, with normal vital signs
    facts: {age_years: 70, weakness: yes}
    expect: {level: 3, fires: [possibly-cardiac], silent: [possibly-cardiac-unwell]}
  - name: A heart pump is alarming
    facts: {cardiac_device_problem: yes}
    expect: {level: 2, fires: [cardiac-device]}
  - name: A problem with another device
    facts: {device_problem: yes}
    expect: {level: 3, silent: [cardiac-device]}
