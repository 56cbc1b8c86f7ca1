# Each way into a level 2 rule or its warning, and the nearest case that stays out of it.
# Unless a case says otherwise: an adult with normal vital signs who needs two resources, and so is level 3.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  other_complaint: yes, needs_labs: yes, needs_xray: yes}
cases:
  - name: Dizziness with heart disease may be cardiovascular
    facts: {dizziness: yes, heart_disease: yes}
    expect: {level: 3, fires: [possibly-cardiac]}
  - name: Shortness of breath with heart disease may be cardiovascular
    facts: {shortness_of_breath: yes, heart_disease: yes}
    expect: {level: 3, fires: [possibly-cardiac]}
  - name: Palpitations after COVID-19 may be cardiovascular
    facts: {palpitations: yes, recent_covid: yes}
    expect: {level: 3, fires: [possibly-cardiac]}
  - name: Nausea with heart disease may be cardiovascular
    facts: {nausea_vomiting: yes, heart_disease: yes}
    expect: {level: 3, fires: [possibly-cardiac]}
  - name: Weakness and nausea with diabetes may be cardiovascular
    facts: {weakness: yes, nausea_vomiting: yes, diabetes: yes}
    expect: {level: 3, fires: [possibly-cardiac]}
  - name: Nausea alone with diabetes is not
    facts: {nausea_vomiting: yes, diabetes: yes}
    expect: {level: 3, silent: [possibly-cardiac]}
  - name: Weakness alone with diabetes is not
    facts: {weakness: yes, diabetes: yes}
    expect: {level: 3, silent: [possibly-cardiac]}
  - name: Weakness and nausea without diabetes are not
    facts: {weakness: yes, nausea_vomiting: yes}
    expect: {level: 3, silent: [possibly-cardiac]}
  - name: Sweating outweighs a harmless cause for chest pain
    facts: {chest_pain: yes, harmless_chest_pain_cause: yes, diaphoresis: yes}
    expect: {level: 2, fires: [chest-pain]}
  - name: An abnormal ECG is high risk without chest pain too
    facts: {abnormal_ecg: yes}
    expect: {level: 2, fires: [abnormal-ecg], silent: [chest-pain-abnormal-ecg]}
  - name: A headache with reported high pressure and no reading
    facts: {headache: yes, high_blood_pressure: yes, systolic_bp: unknown}
    expect: {level: 2, fires: [hypertensive-crisis]}
  - name: A headache with a pressure of 180 before triage, and none since
    facts: {headache: yes, systolic_bp: unknown, earlier_systolic_bp: 180}
    expect: {level: 2, fires: [hypertensive-crisis]}
  - name: A headache with a diastolic pressure of 120 before triage, and none since
    facts: {headache: yes, systolic_bp: unknown, earlier_diastolic_bp: 120}
    expect: {level: 2, fires: [hypertensive-crisis]}
  - name: A headache with 179 over 119 before triage is not a crisis
    facts: {headache: yes, systolic_bp: unknown, earlier_systolic_bp: 179, earlier_diastolic_bp: 119}
    expect: {level: 3, silent: [hypertensive-crisis]}
  - name: Chemotherapy with exactly 38.0 at home
    facts: {chemotherapy: yes, earlier_temperature_c: 38.0}
    expect: {level: 2, fires: [chemotherapy-fever]}
  - name: Chemotherapy with 37.9 at home has no fever
    facts: {chemotherapy: yes, earlier_temperature_c: 37.9}
    expect: {level: 3, silent: [chemotherapy-fever, immunocompromised-fever]}
  - name: Chills with weakened immunity
    facts: {immunocompromised: yes, chills: yes}
    expect: {level: 2, fires: [immunocompromised-fever, masked-infection]}
  - name: A transplant recipient at exactly 38.0
    facts: {transplant_recipient: yes, temperature_c: 38.0}
    expect: {level: 2, fires: [transplant-infection]}
  - name: A transplant recipient with no fever or infection
    facts: {transplant_recipient: yes, earlier_temperature_c: 37.0}
    expect: {level: 3, silent: [transplant-infection]}
  - name: A transplant recipient with an abscess
    facts: {transplant_recipient: yes, abscess: yes}
    expect: {level: 2, fires: [transplant-infection]}
  - name: A transplant recipient with a chest infection
    facts: {transplant_recipient: yes, chest_infection_signs: yes}
    expect: {level: 2, fires: [transplant-infection]}
  - name: Fever while waiting for a transplant
    facts: {transplant_waiting_list: yes, fever: yes}
    expect: {level: 2, fires: [transplant-list-unwell]}
  - name: A replaced valve with no fever here or at home
    facts: {heart_valve_replacement: yes, earlier_temperature_c: 38.0}
    expect: {level: 3, silent: [valve-fever]}
  - name: Petechiae with no fever here or at home
    facts: {petechial_rash: yes, earlier_temperature_c: 37.0}
    expect: {level: 3, silent: [petechial-fever]}
  - name: A broken hip is a significant injury
    facts: {hip_or_femur_fracture: yes}
    expect: {level: 3, fires: [significant-injury]}
  - name: A dislocation with a fast pulse
    facts: {dislocation: yes, heart_rate: 101}
    expect: {level: 2, fires: [injury-unwell]}
  - name: A fall in a patient described as elderly is a significant injury
    facts: {fall: yes, age_years: unknown, described_as_elderly: yes}
    expect: {level: 3, fires: [significant-injury]}
  - name: A stated age of 40 outweighs the word elderly
    facts: {fall: yes, described_as_elderly: yes}
    expect: {level: 3, silent: [significant-injury]}
  - name: An injury to the torso with a bleeding disorder
    facts: {torso_injury: yes, bleeding_disorder: yes}
    expect: {level: 2, fires: [injury-bleeding-disorder]}
  - name: A dislocation while intoxicated
    facts: {dislocation: yes, intoxication: yes}
    expect: {level: 2, fires: [intoxicated-injury]}
  - name: An abdominal injury with no pain or other sign
    facts: {abdominal_trauma: yes}
    expect: {level: 3, silent: [abdominal-trauma]}
  - name: An abdominal injury with flank pain
    facts: {abdominal_trauma: yes, flank_pain: yes}
    expect: {level: 2, fires: [abdominal-trauma]}
  - name: An abdominal injury on an anticoagulant
    facts: {abdominal_trauma: yes, anticoagulated: yes}
    expect: {level: 2, fires: [abdominal-trauma]}
  - name: An abdominal injury with a fast pulse
    facts: {abdominal_trauma: yes, heart_rate: 101}
    expect: {level: 2, fires: [abdominal-trauma]}
  - name: Severe pain elsewhere in an older patient gives only a warning
    facts: {age_years: 80, limb_pain: yes, pain: 8}
    expect: {level: 3, fires: [high-pain-score], silent: [elderly-severe-abdominal-pain]}
  - name: Gastrointestinal bleeding on an anticoagulant
    facts: {gi_bleed: yes, anticoagulated: yes}
    expect: {level: 2, fires: [gi-bleed-with-risk]}
  - name: Gastrointestinal bleeding with dizziness
    facts: {gi_bleed: yes, dizziness: yes}
    expect: {level: 2, fires: [gi-bleed-with-risk]}
  - name: Gastrointestinal bleeding with weakness
    facts: {gi_bleed: yes, weakness: yes}
    expect: {level: 2, fires: [gi-bleed-with-risk]}
  - name: Gastrointestinal bleeding with pallor
    facts: {gi_bleed: yes, pallor: yes}
    expect: {level: 2, fires: [gi-bleed-with-risk]}
  - name: A reaction treated with epinephrine may return
    facts: {epinephrine_given: yes}
    expect: {level: 2, fires: [settled-anaphylaxis]}
  - name: A stated age of 6 months outweighs the word newborn
    facts: {age_years: 6 months, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, described_as_newborn: yes,
      fever: yes}
    expect: {level: 3, silent: [young-infant-reported-fever]}
  - name: A month-old with 38.1 at home
    facts: {age_years: 30 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, earlier_temperature_c: 38.1}
    expect: {level: 2, fires: [young-infant-reported-fever]}
  - name: A month-old with 37.9 at home has had no fever
    facts: {age_years: 30 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 80, earlier_temperature_c: 37.9}
    expect: {level: 3, silent: [young-infant-reported-fever]}
  - name: A child at 35.9 at home, with no reading since
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, temperature_c: unknown,
      earlier_temperature_c: 35.9}
    expect: {level: 2, fires: [child-low-temperature]}
  - name: A child at 36.0 at home is not under the limit
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, temperature_c: unknown,
      earlier_temperature_c: 36.0}
    expect: {level: 3, silent: [child-low-temperature]}
  - name: A child's head injury with a fast pulse
    facts: {age_years: 6, heart_rate: 121, respiratory_rate: 20, systolic_bp: 100, head_injury: yes}
    expect: {level: 2, fires: [child-injury]}
  - name: An adult's burn with a fast pulse asks only for a recheck
    facts: {burn: yes, heart_rate: 101}
    expect: {level: 3, review: yes, silent: [child-injury]}
  - name: A pulse of 151 before triage is high risk, though it has settled
    facts: {earlier_heart_rate: 151}
    expect: {level: 2, fires: [earlier-pulse]}
  - name: A pulse of 121 before triage, with none since
    facts: {heart_rate: unknown, earlier_heart_rate: 121}
    expect: {level: 2, fires: [earlier-pulse]}
  - name: 25 breaths a minute before triage, with no count since
    facts: {respiratory_rate: unknown, earlier_respiratory_rate: 25}
    expect: {level: 2, fires: [earlier-breathing, earlier-abnormal-reading]}
  - name: 24 breaths a minute before triage ask only for a recheck
    facts: {respiratory_rate: unknown, earlier_respiratory_rate: 24}
    expect: {level: 3, fires: [recheck-breathing], silent: [earlier-breathing]}
  - name: 34.9 before triage is high risk, though it has risen
    facts: {earlier_temperature_c: 34.9}
    expect: {level: 2, fires: [earlier-temperature]}
  - name: A coma score of 15 before triage is normal
    facts: {earlier_gcs: 15}
    expect: {level: 3, silent: [earlier-reduced-consciousness, earlier-abnormal-reading]}
  - name: Glucose 400 before triage, with no reading since
    facts: {earlier_glucose_mg_dl: 400}
    expect: {level: 2, fires: [high-glucose, earlier-abnormal-reading]}
  - name: Glucose 399 before triage is under the limit
    facts: {earlier_glucose_mg_dl: 399}
    expect: {level: 3, silent: [high-glucose, earlier-abnormal-reading]}
  - name: A headache and a fast pulse with no eye pain
    facts: {headache: yes, heart_rate: 101}
    expect: {level: 3, silent: [eye-pain-with-headache-unwell]}
  - name: Eye pain and a fast pulse with no headache
    facts: {eye_pain: yes, heart_rate: 101}
    expect: {level: 3, silent: [eye-pain-with-headache-unwell]}
  - name: Severe eye pain gives a warning
    facts: {eye_pain: yes, pain: 7}
    expect: {level: 3, fires: [eye-pain-marker]}
  - name: Signs of ovarian torsion
    facts: {ovarian_torsion: yes}
    expect: {level: 2, fires: [ovarian-torsion]}
  - name: Urinary symptoms with back pain
    facts: {urinary_symptoms: yes, back_pain: yes}
    expect: {level: 2, fires: [ascending-urinary-infection]}
  - name: Urinary symptoms and fever with no flank pain
    facts: {urinary_symptoms: yes, fever: yes}
    expect: {level: 3, silent: [ascending-urinary-infection]}
  - name: A coma score of 8 is level 2 where it is the baseline
    facts: {gcs: 8, baseline_mental_status: yes}
    expect: {level: 2, review: yes, fires: [unresponsive-at-baseline, altered-at-baseline]}
  - name: A coma score of 9 at baseline asks only for review
    facts: {gcs: 9, baseline_mental_status: yes}
    expect: {level: 3, review: yes, fires: [altered-at-baseline], silent: [unresponsive-at-baseline]}
  - name: A baseline with nothing altered asks for no review
    facts: {baseline_mental_status: yes}
    expect: {level: 3, review: no, silent: [unresponsive-at-baseline, altered-at-baseline]}
  - name: A headache with a stiff neck
    facts: {headache: yes, neck_stiffness: yes}
    expect: {level: 2, fires: [headache-with-red-flag]}
  - name: A seizure in withdrawal, even with epilepsy
    facts: {seizure: yes, seizure_disorder: yes, withdrawal: yes}
    expect: {level: 2, fires: [seizure-with-risk]}
  - name: A toddler's first seizure after a head injury
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 24, systolic_bp: 96, seizure: yes, head_injury: yes}
    expect: {level: 2, fires: [seizure-with-risk], silent: [unexplained-seizure]}
  - name: A known seizure with a bump to the head gives a warning
    facts: {seizure: yes, seizure_disorder: yes, head_injury: yes}
    expect: {level: 3, fires: [recovered-seizure], silent: [seizure-with-risk]}
  - name: Visible distress with a pain score of 6
    facts: {severe_pain_distress: yes, pain: 6}
    expect: {level: 3, silent: [observed-distress]}
  - name: Sweating with a pain score of 6
    facts: {diaphoresis: yes, pain: 6}
    expect: {level: 3, silent: [observed-distress]}
  - name: Weeks of gestation in a child of unstated age are the child's own
    facts: {age_years: unknown, described_as_child: yes, gestation_weeks: 36, headache: yes}
    expect: {level: 3, silent: [pregnancy-symptom]}
  - name: Weeks since a birth do not make a man postpartum
    facts: {sex: male, postpartum_weeks: 2, headache: yes}
    expect: {level: 3, silent: [postpartum-symptom]}
  - name: A diastolic pressure of 110 before triage, in pregnancy
    facts: {pregnant: yes, earlier_diastolic_bp: 110}
    expect: {level: 2, fires: [pregnancy-other-pressure]}
  - name: 150 over 109 before triage, in pregnancy, is within the limits
    facts: {pregnant: yes, earlier_systolic_bp: 150, earlier_diastolic_bp: 109}
    expect: {level: 3, silent: [pregnancy-other-pressure]}
  - name: Reported high pressure in pregnancy, with no reading
    facts: {pregnant: yes, high_blood_pressure: yes, systolic_bp: unknown}
    expect: {level: 2, fires: [pregnancy-other-pressure]}
  - name: Reported high pressure in pregnancy, with a normal reading
    facts: {pregnant: yes, high_blood_pressure: yes}
    expect: {level: 3, silent: [pregnancy-other-pressure]}
  - name: Pregnancy with no reading and no report of high pressure
    facts: {pregnant: yes, systolic_bp: unknown}
    expect: {level: 3, review: yes, silent: [pregnancy-other-pressure]}
  - name: A newborn's pressure of 90 raises no doubt about whose it is
    facts: {age_years: 10 days, heart_rate: 140, respiratory_rate: 40, systolic_bp: 90}
    expect: {level: 3, silent: [mother-or-baby-pressure]}
  - name: Heavy bleeding after a late period
    facts: {late_period: yes, heavy_vaginal_bleeding: yes}
    expect: {level: 2, fires: [pregnancy-heavy-bleeding]}
  - name: Heavy vaginal bleeding with a fast pulse
    facts: {heavy_vaginal_bleeding: yes, heart_rate: 101}
    expect: {level: 2, fires: [heavy-bleeding-unwell]}
  - name: Heavy vaginal bleeding with pallor
    facts: {heavy_vaginal_bleeding: yes, pallor: yes}
    expect: {level: 2, fires: [heavy-bleeding-unwell]}
  - name: Heavy vaginal bleeding on an anticoagulant
    facts: {heavy_vaginal_bleeding: yes, anticoagulated: yes}
    expect: {level: 2, fires: [heavy-bleeding-unwell]}
