# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Potassium 0.9
    facts: {potassium_result: 0.9}
    expect: {level: 3, silent: [critical-potassium]}
  - name: Potassium 1
    facts: {potassium_result: 1}
    expect: {level: 2, fires: [critical-potassium]}
  - name: Potassium 2.4
    facts: {potassium_result: 2.4}
    expect: {level: 2, fires: [critical-potassium]}
  - name: Potassium 2.5
    facts: {potassium_result: 2.5}
    expect: {level: 3, silent: [critical-potassium]}
  - name: Potassium 6.4
    facts: {potassium_result: 6.4}
    expect: {level: 3, silent: [critical-potassium]}
  - name: Potassium 6.5
    facts: {potassium_result: 6.5}
    expect: {level: 2, fires: [critical-potassium]}
  - name: Potassium 9.9
    facts: {potassium_result: 9.9}
    expect: {level: 2, fires: [critical-potassium]}
  - name: Potassium 10
    facts: {potassium_result: 10}
    expect: {level: 3, silent: [critical-potassium]}
  - name: Sodium 99.9
    facts: {sodium_result: 99.9}
    expect: {level: 3, silent: [critical-sodium]}
  - name: Sodium 100
    facts: {sodium_result: 100}
    expect: {level: 2, fires: [critical-sodium]}
  - name: Sodium 119.9
    facts: {sodium_result: 119.9}
    expect: {level: 2, fires: [critical-sodium]}
  - name: Sodium 120
    facts: {sodium_result: 120}
    expect: {level: 3, silent: [critical-sodium]}
  - name: Sodium 160.9
    facts: {sodium_result: 160.9}
    expect: {level: 3, silent: [critical-sodium]}
  - name: Sodium 161
    facts: {sodium_result: 161}
    expect: {level: 2, fires: [critical-sodium]}
  - name: Sodium 199.9
    facts: {sodium_result: 199.9}
    expect: {level: 2, fires: [critical-sodium]}
  - name: Sodium 200
    facts: {sodium_result: 200}
    expect: {level: 3, silent: [critical-sodium]}
  - name: Calcium 3.4
    facts: {calcium_result: 3.4}
    expect: {level: 3, silent: [critical-calcium]}
  - name: Calcium 3.5
    facts: {calcium_result: 3.5}
    expect: {level: 2, fires: [critical-calcium]}
  - name: Calcium 5.9
    facts: {calcium_result: 5.9}
    expect: {level: 2, fires: [critical-calcium]}
  - name: Calcium 6
    facts: {calcium_result: 6}
    expect: {level: 3, silent: [critical-calcium]}
  - name: Calcium 13.9
    facts: {calcium_result: 13.9}
    expect: {level: 3, silent: [critical-calcium]}
  - name: Calcium 14
    facts: {calcium_result: 14}
    expect: {level: 2, fires: [critical-calcium]}
  - name: Calcium 24.9
    facts: {calcium_result: 24.9}
    expect: {level: 2, fires: [critical-calcium]}
  - name: Calcium 25
    facts: {calcium_result: 25}
    expect: {level: 3, silent: [critical-calcium]}
  - name: Ionized calcium 0.09
    facts: {ionized_calcium_result: 0.09}
    expect: {level: 3, silent: [critical-ionized-calcium]}
  - name: Ionized calcium 0.1
    facts: {ionized_calcium_result: 0.1}
    expect: {level: 2, fires: [critical-ionized-calcium]}
  - name: Ionized calcium 0.79
    facts: {ionized_calcium_result: 0.79}
    expect: {level: 2, fires: [critical-ionized-calcium]}
  - name: Ionized calcium 0.8
    facts: {ionized_calcium_result: 0.8}
    expect: {level: 3, silent: [critical-ionized-calcium]}
  - name: Bicarbonate 3.9
    facts: {bicarbonate_result: 3.9}
    expect: {level: 3, silent: [critical-bicarbonate]}
  - name: Bicarbonate 4
    facts: {bicarbonate_result: 4}
    expect: {level: 2, fires: [critical-bicarbonate]}
  - name: Bicarbonate 10.9
    facts: {bicarbonate_result: 10.9}
    expect: {level: 2, fires: [critical-bicarbonate]}
  - name: Bicarbonate 11
    facts: {bicarbonate_result: 11}
    expect: {level: 3, silent: [critical-bicarbonate]}
  - name: Blood pH 6.49
    facts: {ph_result: 6.49}
    expect: {level: 3, silent: [critical-ph]}
  - name: Blood pH 6.5
    facts: {ph_result: 6.5}
    expect: {level: 2, fires: [critical-ph]}
  - name: Blood pH 7.19
    facts: {ph_result: 7.19}
    expect: {level: 2, fires: [critical-ph]}
  - name: Blood pH 7.2
    facts: {ph_result: 7.2}
    expect: {level: 3, silent: [critical-ph]}
  - name: Lactate 3.9
    facts: {lactate_result: 3.9}
    expect: {level: 3, silent: [critical-lactate]}
  - name: Lactate 4
    facts: {lactate_result: 4}
    expect: {level: 2, fires: [critical-lactate]}
  - name: Lactate 29.9
    facts: {lactate_result: 29.9}
    expect: {level: 2, fires: [critical-lactate]}
  - name: Lactate 30
    facts: {lactate_result: 30}
    expect: {level: 3, silent: [critical-lactate]}
  - name: Creatinine 6.9
    facts: {creatinine_result: 6.9}
    expect: {level: 3, silent: [critical-creatinine]}
  - name: Creatinine 7
    facts: {creatinine_result: 7}
    expect: {level: 2, fires: [critical-creatinine]}
  - name: Creatinine 19.9
    facts: {creatinine_result: 19.9}
    expect: {level: 2, fires: [critical-creatinine]}
  - name: Creatinine 20
    facts: {creatinine_result: 20}
    expect: {level: 3, silent: [critical-creatinine]}
  - name: Hemoglobin 0.9
    facts: {hemoglobin_result: 0.9}
    expect: {level: 3, silent: [critical-hemoglobin]}
  - name: Hemoglobin 1
    facts: {hemoglobin_result: 1}
    expect: {level: 2, fires: [critical-hemoglobin]}
  - name: Hemoglobin 6.9
    facts: {hemoglobin_result: 6.9}
    expect: {level: 2, fires: [critical-hemoglobin]}
  - name: Hemoglobin 7
    facts: {hemoglobin_result: 7}
    expect: {level: 3, silent: [critical-hemoglobin]}
  - name: Hemoglobin 24.9
    facts: {hemoglobin_result: 24.9}
    expect: {level: 3, silent: [critical-hemoglobin]}
  - name: Hemoglobin 25
    facts: {hemoglobin_result: 25}
    expect: {level: 2, fires: [critical-hemoglobin]}
  - name: Hemoglobin 69.9
    facts: {hemoglobin_result: 69.9}
    expect: {level: 2, fires: [critical-hemoglobin]}
  - name: Hemoglobin 70
    facts: {hemoglobin_result: 70}
    expect: {level: 3, silent: [critical-hemoglobin]}
  - name: Platelets 19.9
    facts: {platelets_result: 19.9}
    expect: {level: 2, fires: [critical-platelets]}
  - name: Platelets 20
    facts: {platelets_result: 20}
    expect: {level: 3, silent: [critical-platelets]}
  - name: Platelets 1999.9
    facts: {platelets_result: 1999.9}
    expect: {level: 3, silent: [critical-platelets]}
  - name: Platelets 2000
    facts: {platelets_result: 2000}
    expect: {level: 2, fires: [critical-platelets]}
  - name: Platelets 19999.9
    facts: {platelets_result: 19999.9}
    expect: {level: 2, fires: [critical-platelets]}
  - name: Platelets 20000
    facts: {platelets_result: 20000}
    expect: {level: 3, silent: [critical-platelets]}
  - name: INR 8.9
    facts: {inr_result: 8.9}
    expect: {level: 3, silent: [critical-inr]}
  - name: INR 9
    facts: {inr_result: 9}
    expect: {level: 2, fires: [critical-inr]}
  - name: INR 29.9
    facts: {inr_result: 29.9}
    expect: {level: 2, fires: [critical-inr]}
  - name: INR 30
    facts: {inr_result: 30}
    expect: {level: 3, silent: [critical-inr]}
  - name: Lithium level 2.4
    facts: {lithium_result: 2.4}
    expect: {level: 3, silent: [critical-lithium]}
  - name: Lithium level 2.5
    facts: {lithium_result: 2.5}
    expect: {level: 2, fires: [critical-lithium]}
  - name: Lithium level 14.9
    facts: {lithium_result: 14.9}
    expect: {level: 2, fires: [critical-lithium]}
  - name: Lithium level 15
    facts: {lithium_result: 15}
    expect: {level: 3, silent: [critical-lithium]}
  - name: Digoxin level 2.9
    facts: {digoxin_result: 2.9}
    expect: {level: 3, silent: [critical-digoxin]}
  - name: Digoxin level 3
    facts: {digoxin_result: 3}
    expect: {level: 2, fires: [critical-digoxin]}
  - name: Digoxin level 49.9
    facts: {digoxin_result: 49.9}
    expect: {level: 2, fires: [critical-digoxin]}
  - name: Digoxin level 50
    facts: {digoxin_result: 50}
    expect: {level: 3, silent: [critical-digoxin]}
  - name: Carboxyhemoglobin 19.9
    facts: {carboxyhemoglobin_result: 19.9}
    expect: {level: 3, silent: [critical-carboxyhemoglobin]}
  - name: Carboxyhemoglobin 20
    facts: {carboxyhemoglobin_result: 20}
    expect: {level: 2, fires: [critical-carboxyhemoglobin]}
  - name: Methemoglobin 19.9
    facts: {methemoglobin_result: 19.9}
    expect: {level: 3, silent: [critical-methemoglobin]}
  - name: Methemoglobin 20
    facts: {methemoglobin_result: 20}
    expect: {level: 2, fires: [critical-methemoglobin]}
  - name: Pressure in the eye 39.9
    facts: {eye_pressure_result: 39.9}
    expect: {level: 3, silent: [critical-eye-pressure]}
  - name: Pressure in the eye 40
    facts: {eye_pressure_result: 40}
    expect: {level: 2, fires: [critical-eye-pressure]}
  - name: PEWS 4
    facts: {pews_score: 4}
    expect: {level: 3, silent: [high-pews]}
  - name: PEWS 5
    facts: {pews_score: 5}
    expect: {level: 2, fires: [high-pews]}
  - name: NEWS 6
    facts: {news_score: 6}
    expect: {level: 3, silent: [high-news]}
  - name: NEWS 7
    facts: {news_score: 7}
    expect: {level: 2, fires: [high-news]}
  - name: MEWS 4
    facts: {mews_score: 4}
    expect: {level: 3, silent: [high-mews]}
  - name: MEWS 5
    facts: {mews_score: 5}
    expect: {level: 2, fires: [high-mews]}
  - name: qSOFA 1
    facts: {qsofa_score: 1}
    expect: {level: 3, silent: [high-qsofa]}
  - name: qSOFA 2
    facts: {qsofa_score: 2}
    expect: {level: 2, fires: [high-qsofa]}
  - name: CIWA 15
    facts: {ciwa_score: 15}
    expect: {level: 3, silent: [high-ciwa]}
  - name: CIWA 16
    facts: {ciwa_score: 16}
    expect: {level: 2, fires: [high-ciwa]}
  - name: Brøset Violence Checklist 2
    facts: {broset_score: 2}
    expect: {level: 3, silent: [high-broset]}
  - name: Brøset Violence Checklist 3
    facts: {broset_score: 3}
    expect: {level: 2, fires: [high-broset]}
