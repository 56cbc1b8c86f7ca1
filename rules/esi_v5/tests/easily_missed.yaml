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
    facts: {nausea_vomiting: yes, sex: female, age_years: 45}
    expect: {level: 3, silent: [atypical-coronary]}
  - name: Chills after a transplant
    facts: {transplant_recipient: yes, chills: yes}
    expect: {level: 2, fires: [transplant-infection]}
