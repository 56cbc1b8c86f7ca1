# Step C: a predicted resource counts. A usual one counts unless a prediction that saw the finding says no.
# Unless a case says otherwise: an adult with normal vital signs who needs no resource, and so is level 5.
defaults: {age_years: 40, heart_rate: 76, respiratory_rate: 16, spo2: 98, systolic_bp: 122, temperature_c: 36.8,
  administrative_visit: yes}
cases:
  - name: A dislocation with no prediction needs an X-ray and a complex procedure
    facts: {dislocation: yes}
    expect: {level: 3, fires: [many-resources]}
  - name: A predicted complex procedure counts as two
    facts: {needs_complex_procedure: yes}
    expect: {level: 3, fires: [many-resources]}
  - name: A predicted ECG is one resource
    facts: {needs_ecg: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted CT is one resource
    facts: {needs_ct: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted MRI is one resource
    facts: {needs_mri: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted ultrasound is one resource
    facts: {needs_ultrasound: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted angiography is one resource
    facts: {needs_angiography: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted IV fluid is one resource
    facts: {needs_iv_fluids: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted IV medication is one resource
    facts: {needs_iv_medication: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted IM medication is one resource
    facts: {needs_im_medication: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted nebulizer is one resource
    facts: {needs_nebulizer: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted consultation is one resource
    facts: {needs_consult: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A predicted throat culture is one resource
    facts: {needs_throat_culture: yes}
    expect: {level: 4, fires: [one-resource]}
  - name: A sore throat, where the prediction saw it and expects nothing
    facts: {sore_throat: yes, needs_throat_culture: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A sore throat, where the prediction did not see it
    facts: {sore_throat: yes, findings_given: yes, needs_throat_culture: no}
    expect: {level: 4, fires: [one-resource]}
  - name: Palpitations, where the prediction saw it and expects nothing
    facts: {palpitations: yes, needs_labs: no, needs_ecg: no}
    expect: {level: 5, fires: [no-resources]}
  - name: Palpitations, where the prediction did not see it
    facts: {palpitations: yes, findings_given: yes, needs_labs: no, needs_ecg: no}
    expect: {level: 3, fires: [many-resources]}
  - name: A sprain, where the prediction saw it and expects nothing
    facts: {sprain: yes, needs_xray: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A sprain, where the prediction did not see it
    facts: {sprain: yes, findings_given: yes, needs_xray: no}
    expect: {level: 4, fires: [one-resource]}
  - name: Cord compression, where the prediction saw it and expects nothing
    facts: {spinal_cord_signs: yes, needs_mri: no, needs_consult: no}
    expect: {level: 2, fires: [no-resources]}
  - name: Cord compression, where the prediction did not see it
    facts: {spinal_cord_signs: yes, findings_given: yes, needs_mri: no, needs_consult: no}
    expect: {level: 2, fires: [many-resources]}
  - name: A swollen leg, where the prediction saw it and expects nothing
    facts: {leg_swelling: yes, needs_labs: no, needs_ultrasound: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A swollen leg, where the prediction did not see it
    facts: {leg_swelling: yes, findings_given: yes, needs_labs: no, needs_ultrasound: no}
    expect: {level: 3, fires: [many-resources]}
  - name: A limb without blood supply, where the prediction saw it and expects nothing
    facts: {limb_ischemia: yes, needs_labs: no, needs_xray: no, needs_angiography: no, needs_consult: no}
    expect: {level: 2, fires: [no-resources]}
  - name: A limb without blood supply, where the prediction did not see it
    facts: {limb_ischemia: yes, findings_given: yes, needs_labs: no, needs_xray: no, needs_angiography: no,
      needs_consult: no}
    expect: {level: 2, fires: [many-resources]}
  - name: Dehydration, where the prediction saw it and expects nothing
    facts: {dehydration: yes, needs_labs: no, needs_iv_fluids: no}
    expect: {level: 5, fires: [no-resources]}
  - name: Dehydration, where the prediction did not see it
    facts: {dehydration: yes, findings_given: yes, needs_labs: no, needs_iv_fluids: no}
    expect: {level: 3, fires: [many-resources]}
  - name: A headache, where the prediction saw it and expects nothing
    facts: {headache: yes, needs_iv_medication: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A headache, where the prediction did not see it
    facts: {headache: yes, findings_given: yes, needs_iv_medication: no}
    expect: {level: 4, fires: [one-resource]}
  - name: An allergic reaction, where the prediction saw it and expects nothing
    facts: {allergic_reaction: yes, needs_im_medication: no}
    expect: {level: 5, fires: [no-resources]}
  - name: An allergic reaction, where the prediction did not see it
    facts: {allergic_reaction: yes, findings_given: yes, needs_im_medication: no}
    expect: {level: 4, fires: [one-resource]}
  - name: A wheeze, where the prediction saw it and expects nothing
    facts: {wheezing: yes, needs_nebulizer: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A wheeze, where the prediction did not see it
    facts: {wheezing: yes, findings_given: yes, needs_nebulizer: no}
    expect: {level: 4, fires: [one-resource]}
  - name: Changed vision, where the prediction saw it and expects nothing
    facts: {vision_change: yes, needs_consult: no}
    expect: {level: 2, fires: [no-resources]}
  - name: Changed vision, where the prediction did not see it
    facts: {vision_change: yes, findings_given: yes, needs_consult: no}
    expect: {level: 2, fires: [one-resource]}
  - name: A cut, where the prediction saw it and expects nothing
    facts: {laceration: yes, needs_simple_procedure: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A cut, where the prediction did not see it
    facts: {laceration: yes, findings_given: yes, needs_simple_procedure: no}
    expect: {level: 4, fires: [one-resource]}
  - name: A dislocation, where the prediction saw it and expects nothing
    facts: {dislocation: yes, needs_xray: no, needs_complex_procedure: no}
    expect: {level: 5, fires: [no-resources]}
  - name: A dislocation, where the prediction did not see it
    facts: {dislocation: yes, findings_given: yes, needs_xray: no, needs_complex_procedure: no}
    expect: {level: 3, fires: [many-resources]}
