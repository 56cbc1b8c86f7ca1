# A well adult who is predicted to need no resource, unless a case says otherwise.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  needs_labs: no, needs_throat_culture: no, needs_ecg: no, needs_xray: no, needs_ct: no, needs_mri: no,
  needs_ultrasound: no, needs_angiography: no, needs_iv_fluids: no, needs_iv_medication: no, needs_im_medication: no,
  needs_nebulizer: no, needs_consult: no, needs_simple_procedure: no, needs_complex_procedure: no}
cases:
  - name: 39.1 degrees with an earache
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, ear_pain: yes, temperature_c: 39.1}
    expect: {level: 3, step: D, fires: [child-high-fever]}
  - name: 39.0 degrees with an earache
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, ear_pain: yes, temperature_c: 39.0}
    expect: {level: 5, fires: [child-fever-red-flag], silent: [child-high-fever]}
  - name: 38.6 degrees with an earache
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, ear_pain: yes, temperature_c: 38.6}
    expect: {level: 5, review: no, fires: [child-fever-red-flag]}
  - name: 38.5 degrees with an earache
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, ear_pain: yes, temperature_c: 38.5}
    expect: {level: 5, silent: [child-fever-red-flag, child-fever-no-source, child-fever-unimmunized,
      child-age-needed]}
  - name: 39.1 degrees in an adult
    facts: {ear_pain: yes, temperature_c: 39.1}
    expect: {level: 5, silent: [child-high-fever]}
  - name: Fever with no source
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, fever: yes}
    expect: {level: 3, step: D, fires: [child-fever-no-source]}
  - name: Fever with a source, not fully immunized
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, fever: yes, uri: yes,
      immunizations_incomplete: yes}
    expect: {level: 3, fires: [child-fever-unimmunized], silent: [child-isolation]}
  - name: Fever and a rash, not fully immunized
    facts: {age_years: 2, heart_rate: 110, respiratory_rate: 26, systolic_bp: 96, fever: yes, rash: yes,
      immunizations_incomplete: yes}
    expect: {level: 3, fires: [child-isolation]}
  - name: A child of unstated age
    facts: {age_years: unknown, described_as_child: yes, ear_pain: yes}
    expect: {level: 5, review: yes, fires: [child-age-needed]}
