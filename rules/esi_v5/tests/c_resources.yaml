# A well adult who is predicted to need no resource, unless a case says otherwise.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  needs_labs: no, needs_throat_culture: no, needs_ecg: no, needs_xray: no, needs_ct: no, needs_mri: no,
  needs_ultrasound: no, needs_angiography: no, needs_iv_fluids: no, needs_iv_medication: no, needs_im_medication: no,
  needs_nebulizer: no, needs_consult: no, needs_simple_procedure: no, needs_complex_procedure: no}
cases:
  - name: An examination only
    facts: {rash: yes}
    expect: {level: 5, step: C, review: no, fires: [no-resources], silent: [one-resource, many-resources,
      other-language]}
  - name: An X-ray
    facts: {sprain: yes, needs_xray: yes}
    expect: {level: 4, step: C, fires: [one-resource], silent: [no-resources, many-resources]}
  - name: Laboratory tests and an X-ray
    facts: {cough: yes, needs_labs: yes, needs_xray: yes}
    expect: {level: 3, step: C, fires: [many-resources], silent: [one-resource]}
  - name: An X-ray and a CT are two
    facts: {fall: yes, needs_xray: yes, needs_ct: yes}
    expect: {level: 3, fires: [many-resources]}
  - name: Two routes of medication are two
    facts: {cough: yes, needs_nebulizer: yes, needs_iv_medication: yes}
    expect: {level: 3, fires: [many-resources]}
  - name: A simple procedure is one
    facts: {laceration: yes, needs_simple_procedure: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A complex procedure is two
    facts: {laceration: yes, needs_complex_procedure: yes}
    expect: {level: 3, fires: [many-resources]}
  - name: A throat culture is one
    facts: {sore_throat: yes, needs_throat_culture: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A throat culture with other laboratory tests is still one
    facts: {sore_throat: yes, needs_throat_culture: yes, needs_labs: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A prediction outranks the usual resources
    facts: {abdominal_pain: yes}
    expect: {level: 5, fires: [no-resources]}
  - name: Findings given apart from the text bring their usual resources
    facts: {abdominal_pain: yes, findings_given: yes}
    expect: {level: 3, fires: [many-resources]}
  - name: No complaint gives no level
    facts: {diabetes: yes}
    expect: {level: none, review: yes, silent: [no-resources]}
  - name: A pain score is not a complaint
    facts: {pain: 3}
    expect: {level: none, review: yes, silent: [no-resources]}
  - name: A resource is not a complaint
    facts: {needs_labs: yes}
    expect: {level: none, review: yes, silent: [one-resource]}
  - name: Another language gives no level
    facts: {rash: yes, other_language: yes}
    expect: {level: none, review: yes, fires: [other-language], silent: [no-resources]}
  - name: Level 2 stands in another language
    facts: {stroke_symptoms: yes, other_language: yes}
    expect: {level: 2, fires: [stroke]}
  - name: A level without vital signs is provisional
    facts: {rash: yes, heart_rate: unknown, respiratory_rate: unknown, spo2: unknown, systolic_bp: unknown,
      temperature_c: unknown}
    expect: {level: 5, review: yes}
  - name: Vital signs said to be normal count as normal
    facts: {rash: yes, heart_rate: unknown, respiratory_rate: unknown, spo2: unknown, systolic_bp: unknown,
      temperature_c: unknown, vitals_normal: yes}
    expect: {level: 5, review: no}
  - name: Step D raises level 5 too
    facts: {rash: yes, heart_rate: 104, respiratory_rate: 22}
    expect: {level: 2, step: D, fires: [two-high-risk-signs]}
