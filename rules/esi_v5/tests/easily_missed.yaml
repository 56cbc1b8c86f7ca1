defaults: {age_years: 30, heart_rate: 80, respiratory_rate: 16, spo2: 98, systolic_bp: 120, temperature_c: 37}
cases:
  - name: A pulse of 229 in a newborn
    facts: {age_years: 10 days, heart_rate: 229}
    expect: {level: 1, fires: [critically-fast-pulse]}
  - name: A pulse of 220 in a toddler
    facts: {age_years: 2, heart_rate: 220}
    expect: {level: 1}
  - name: A pulse of 219 in a toddler
    facts: {age_years: 2, heart_rate: 219}
    expect: {level: 2, silent: [critically-fast-pulse]}
  - name: An earlier pulse of 220 in a toddler, with none since
    facts: {age_years: 2, heart_rate: unknown, earlier_heart_rate: 220}
    expect: {level: 1}
  - name: A pulse of 220 on a recheck of a toddler
    facts: {age_years: 2, heart_rate: 120, repeat_heart_rate: 220}
    expect: {level: 1}
  - name: 38.0 °C is a fever under 90 days
    facts: {age_years: 40 days, heart_rate: 150, respiratory_rate: 40, systolic_bp: 85, temperature_c: 38}
    expect: {level: 2, fires: [young-infant-fever]}
  - name: 37.9 °C is not
    facts: {age_years: 40 days, heart_rate: 150, respiratory_rate: 40, systolic_bp: 85, temperature_c: 37.9, rash: yes}
    expect: {level: 5, silent: [young-infant-fever, young-infant-vomiting]}
  - name: Vomiting under 90 days
    facts: {age_years: 40 days, heart_rate: 150, respiratory_rate: 40, systolic_bp: 85, vomiting: yes, needs_labs: no, needs_iv_fluids: no, needs_iv_medication: no}
    expect: {level: 3, fires: [young-infant-vomiting]}
  - name: Vomiting under 90 days in another language gets no level
    facts: {age_years: 40 days, heart_rate: 150, respiratory_rate: 40, systolic_bp: 85, vomiting: yes, other_language: yes}
    expect: {level: none}
  - name: A sore throat after a transplant
    facts: {transplant_recipient: yes, sore_throat: yes}
    expect: {level: 2, fires: [transplant-infection]}
  - name: Breathlessness that is expected to need one resource
    facts: {shortness_of_breath: yes, needs_labs: no, needs_ecg: no, needs_xray: yes, needs_nebulizer: no}
    expect: {level: 3, fires: [breathless-needs-tests]}
  - name: Breathlessness in another language gets no level
    facts: {shortness_of_breath: yes, other_language: yes}
    expect: {level: none, silent: [breathless-needs-tests]}
  - name: A diastolic pressure over the systolic is impossible
    facts: {sprain: yes, diastolic_bp: 130}
    expect: {level: 4, concerns: [recheck], facts: {diastolic_bp: unknown}}
  - name: So is one equal to it
    facts: {sprain: yes, diastolic_bp: 120}
    expect: {level: 4, concerns: [recheck], facts: {diastolic_bp: unknown}}
  - name: A pulse of zero with a pressure
    facts: {heart_rate: 0, spo2: 60}
    expect: {level: 1, concerns: [recheck], fires: [zero-beside-signs-of-life]}
  - name: A pulse of zero with a saturation
    facts: {heart_rate: 0, systolic_bp: 0}
    expect: {level: 1, concerns: [recheck]}
  - name: A pressure of zero with a pulse
    facts: {systolic_bp: 0}
    expect: {level: 1, concerns: [recheck]}
  - name: No sign of life asks for no recheck
    facts: {heart_rate: 0, systolic_bp: 0, diastolic_bp: 0, respiratory_rate: 0, spo2: 60}
    expect: {level: 1, review: no, silent: [zero-beside-signs-of-life, no-breaths-beside-signs-of-life]}
  - name: No breaths with a normal saturation
    facts: {respiratory_rate: 0}
    expect: {level: 1, concerns: [recheck], fires: [no-breaths-beside-signs-of-life]}
  - name: Possible abuse of an adult
    facts: {suspected_child_abuse: yes}
    expect: {level: 3, concerns: [clinical], fires: [adult-abuse], silent: [child-abuse]}
  - name: Possible abuse with no age stated
    facts: {suspected_child_abuse: yes, age_years: unknown}
    expect: {level: 2, fires: [child-abuse], silent: [adult-abuse]}
  - name: Possible abuse at 17
    facts: {suspected_child_abuse: yes, age_years: 17}
    expect: {level: 2, fires: [child-abuse], silent: [adult-abuse]}
  - name: Eye pain of 9
    facts: {eye_pain: yes, pain: 9}
    expect: {level: 2, fires: [unbearable-eye-pain]}
  - name: Eye pain of 8
    facts: {eye_pain: yes, pain: 8}
    expect: {level: 5, silent: [unbearable-eye-pain]}
  - name: Eye pain with visible distress
    facts: {eye_pain: yes, pain: 6, severe_pain_distress: yes}
    expect: {level: 2, fires: [unbearable-eye-pain]}
  - name: One-sided pelvic pain
    facts: {one_sided_pelvic_pain: yes, sex: female}
    expect: {level: 3, concerns: [clinical], fires: [one-sided-pelvic-pain]}
  - name: The same in a man
    facts: {one_sided_pelvic_pain: yes, sex: male}
    expect: {level: 3, silent: [one-sided-pelvic-pain]}
  - name: Tiredness and nausea in a woman of 45
    facts: {weakness: yes, nausea_vomiting: yes, sex: female, age_years: 45}
    expect: {level: 3, fires: [atypical-coronary]}
  - name: The same at 44
    facts: {weakness: yes, nausea_vomiting: yes, sex: female, age_years: 44}
    expect: {level: 3, silent: [atypical-coronary]}
  - name: The same in a man of 45
    facts: {weakness: yes, nausea_vomiting: yes, sex: male, age_years: 45}
    expect: {level: 3, silent: [atypical-coronary]}
  - name: A cut at 56
    facts: {laceration: yes, age_years: 56}
    expect: {level: 4, fires: [older-injury]}
  - name: A cut at 55
    facts: {laceration: yes, age_years: 55}
    expect: {level: 4, silent: [older-injury, hemoptysis, covid-in-pregnancy]}
  - name: Coughing blood
    facts: {hemoptysis: yes}
    expect: {level: 3, concerns: [clinical], fires: [hemoptysis]}
  - name: COVID-19 in pregnancy
    facts: {pregnant: yes, recent_covid: yes, uri: yes}
    expect: {level: 5, concerns: [clinical], fires: [covid-in-pregnancy]}
  - name: A systolic pressure of 76 at two years
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 76, ear_pain: yes}
    expect: {level: 5, concerns: [recheck], fires: [recheck-low-reading]}
  - name: One of 86 is normal
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 86, ear_pain: yes}
    expect: {level: 5, review: no, silent: [recheck-low-reading]}
  - name: Nausea alone in a woman of 45
    facts: {nausea_vomiting: yes, abdominal_pain: yes, sex: female, age_years: 45}
    expect: {level: 3, silent: [atypical-coronary]}
  - name: Chills after a transplant
    facts: {transplant_recipient: yes, chills: yes}
    expect: {level: 2, fires: [transplant-infection]}
  - name: Shot in the trunk, with no pressure taken
    facts: {gunshot_wound: yes, penetrating_trauma: yes, systolic_bp: unknown}
    expect: {level: 1, fires: [central-gunshot]}
  - name: Shot in the trunk, with no pulse counted
    facts: {gunshot_wound: yes, penetrating_trauma: yes, heart_rate: unknown}
    expect: {level: 1, fires: [central-gunshot]}
  - name: Shot in the trunk, with a fast pulse
    facts: {gunshot_wound: yes, penetrating_trauma: yes, heart_rate: 104}
    expect: {level: 1, fires: [central-gunshot]}
  - name: Shot in the trunk, and confused
    facts: {gunshot_wound: yes, penetrating_trauma: yes, altered_mental_status: yes}
    expect: {level: 1, fires: [central-gunshot]}
  - name: Shot in the trunk, and breathless
    facts: {gunshot_wound: yes, penetrating_trauma: yes, shortness_of_breath: yes}
    expect: {level: 1, fires: [central-gunshot]}
  - name: Shot in a limb, with a fast pulse
    facts: {gunshot_wound: yes, heart_rate: 104}
    expect: {level: 2, silent: [central-gunshot]}
  - name: Glucose 53, with the symptoms gone
    facts: {glucose_mg_dl: 53, symptoms_resolved: yes}
    expect: {level: 1, fires: [critical-glucose]}
  - name: Glucose 60, better but still confused
    facts: {glucose_mg_dl: 60, symptoms_resolved: yes, altered_mental_status: yes}
    expect: {level: 1}
  - name: Flank pain of 7, and nothing else
    facts: {flank_pain: yes, pain: 7}
    expect: {level: 3, silent: [severe-flank-pain]}
  - name: Flank pain called severe, and pale
    facts: {flank_pain: yes, pain: 7, pallor: yes}
    expect: {level: 2, fires: [severe-flank-pain]}
  - name: Flank pain of 7, with a fast pulse
    facts: {flank_pain: yes, pain: 7, heart_rate: 104}
    expect: {level: 2, fires: [severe-flank-pain]}
  - name: A sickle cell crisis with no score
    facts: {sickle_cell_crisis: yes}
    expect: {level: 2, fires: [systemic-pain]}
  - name: Renal colic called severe
    facts: {renal_colic: yes, called_severe: yes}
    expect: {level: 2, fires: [systemic-pain]}
  - name: Renal colic with vomiting
    facts: {renal_colic: yes, vomiting: yes}
    expect: {level: 2, fires: [systemic-pain]}
  - name: Renal colic with vomiting, and a pain of 3
    facts: {renal_colic: yes, vomiting: yes, pain: 3}
    expect: {level: 3, silent: [systemic-pain]}
  - name: A late period, pain and a fast pulse
    facts: {late_period: yes, abdominal_pain: yes, heart_rate: 104}
    expect: {level: 2, fires: [late-period-with-pain]}
  - name: A late period and one-sided pain
    facts: {late_period: yes, one_sided_pelvic_pain: yes}
    expect: {level: 2, fires: [late-period-with-pain]}
  - name: A late period and severe pain
    facts: {late_period: yes, abdominal_pain: yes, pain: 8}
    expect: {level: 2, fires: [late-period-with-pain]}
  - name: A late period, pain and dizziness
    facts: {late_period: yes, abdominal_pain: yes, dizziness: yes}
    expect: {level: 2, fires: [late-period-with-pain]}
  - name: A late period, pain and pallor
    facts: {late_period: yes, abdominal_pain: yes, pallor: yes}
    expect: {level: 2, fires: [late-period-with-pain]}
  - name: A late period and dizziness
    facts: {late_period: yes, dizziness: yes}
    expect: {level: 3, silent: [late-period-with-pain, late-period]}
  - name: Abdominal pain that does not let up
    facts: {abdominal_pain: yes, called_unremitting: yes}
    expect: {level: 3, review: yes, fires: [unremitting-abdominal-pain]}
  - name: A cough that does not let up
    facts: {cough: yes, called_unremitting: yes}
    expect: {level: 5, silent: [unremitting-abdominal-pain]}
  - name: A child's abdominal pain, with a cough
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, abdominal_pain: yes, cough: yes}
    expect: {level: 3, fires: [child-abdominal-pneumonia]}
  - name: A child's abdominal pain, with fast breathing
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 32, systolic_bp: 100, abdominal_pain: yes}
    expect: {level: 3, fires: [child-abdominal-pneumonia]}
  - name: An adult's abdominal pain, with a cough
    facts: {abdominal_pain: yes, cough: yes}
    expect: {level: 3, silent: [child-abdominal-pneumonia]}
  - name: A child's high fever, with no source and no vaccines
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes, temperature_c: 39.1,
      immunizations_incomplete: yes}
    expect: {level: 2, fires: [child-fever-every-risk]}
  - name: The same in an adult
    facts: {fever: yes, temperature_c: 39.1, immunizations_incomplete: yes}
    expect: {level: 4, silent: [child-fever-every-risk]}
  - name: A child's fever from an ear needs no test
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes, ear_pain: yes}
    expect: {level: 5}
  - name: A chest infection on inhaled steroids
    facts: {chest_infection_signs: yes, inhaled_steroids: yes}
    expect: {level: 3, fires: [masked-infection]}
  - name: A child's chest pain
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, chest_pain: yes}
    expect: {level: 2, silent: [warning-symptom-needs-tests]}
  - name: Chest pain beside text that could not be read
    facts: {chest_pain: yes, other_language: yes}
    expect: {level: 2, silent: [warning-symptom-needs-tests]}
  - name: A child's fever beside text that could not be read
    facts: {age_years: 6, heart_rate: 95, respiratory_rate: 20, systolic_bp: 100, fever: yes, other_language: yes}
    expect: {level: none, silent: [child-fever-no-source]}
