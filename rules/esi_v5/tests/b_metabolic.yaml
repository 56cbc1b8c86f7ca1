# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Signs of ketoacidosis
    facts: {dka_signs: yes}
    expect: {level: 2, fires: [ketoacidosis]}
  - name: Glucose 400
    facts: {glucose_mg_dl: 400}
    expect: {level: 2, fires: [high-glucose]}
  - name: Glucose 399
    facts: {glucose_mg_dl: 399, hyperglycemia: yes}
    expect: {level: 3, silent: [high-glucose, ketoacidosis, reported-hypoglycemia]}
  - name: Glucose 69
    facts: {glucose_mg_dl: 69}
    expect: {level: 1, fires: [critical-glucose]}
  - name: Glucose 70
    facts: {glucose_mg_dl: 70}
    expect: {level: 3, silent: [low-glucose]}
  - name: A critical potassium
    facts: {electrolyte_disturbance: yes}
    expect: {level: 2, fires: [electrolyte-disturbance]}
  - name: Missed dialysis
    facts: {missed_dialysis: yes}
    expect: {level: 2, fires: [dialysis]}
  - name: Weak on dialysis
    facts: {dialysis: yes, weakness: yes}
    expect: {level: 2, fires: [dialysis]}
  - name: On dialysis and otherwise well
    facts: {dialysis: yes}
    expect: {level: 3, silent: [dialysis, electrolyte-disturbance]}
  - name: An overdose
    facts: {toxic_ingestion: yes}
    expect: {level: 2, fires: [toxic-ingestion]}
  - name: Withdrawal with a fast pulse
    facts: {withdrawal: yes, heart_rate: 110}
    expect: {level: 2, fires: [withdrawal-unwell]}
  - name: Withdrawal with normal vital signs
    facts: {withdrawal: yes}
    expect: {level: 3, silent: [withdrawal-unwell]}
  - name: Called hypothermic, with no temperature
    facts: {hypothermia: yes, temperature_c: unknown}
    expect: {level: 2, fires: [reported-hypothermia]}
  - name: Called hypothermic, at 36.0 degrees
    facts: {hypothermia: yes, temperature_c: 36}
    expect: {level: 3, silent: [reported-hypothermia]}
  - name: Signs of adrenal crisis
    facts: {adrenal_crisis_signs: yes}
    expect: {level: 2, fires: [adrenal-crisis]}
  - name: Taking steroids, with no sign of crisis
    facts: {corticosteroids: yes}
    expect: {level: 3, silent: [adrenal-crisis]}
  - name: Signs of thyroid storm
    facts: {thyroid_emergency_signs: yes}
    expect: {level: 2, fires: [thyroid-emergency]}
  - name: A tremor alone
    facts: {tremor_or_spasm: yes}
    expect: {level: 3, silent: [thyroid-emergency]}
  - name: Signs of lithium toxicity
    facts: {drug_toxicity_signs: yes}
    expect: {level: 2, fires: [drug-toxicity]}
  - name: A mild side effect
    facts: {medication_side_effect: yes}
    expect: {level: 3, silent: [drug-toxicity]}
  - name: Delirium tremens
    facts: {severe_withdrawal: yes}
    expect: {level: 2, fires: [severe-withdrawal]}
  - name: Mild withdrawal
    facts: {withdrawal: yes}
    expect: {level: 3, silent: [severe-withdrawal]}
  - name: Called in for a critical result
    facts: {critical_result: yes}
    expect: {level: 2, fires: [critical-result]}
  - name: Sent in for a result that is not critical
    facts: {abnormal_test_result: yes}
    expect: {level: 3, silent: [critical-result]}
