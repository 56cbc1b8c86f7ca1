# Which types of resource count. A prediction for this case (needs_...) decides where there is one. The usual
# resources of the findings (usual_..., listed under `implies` in facts/) count where there is none, or where the
# prediction could not see every finding.
thresholds:
  # The reader of notes takes the higher of two counts from this chance of it, since under-triage is the worse error.
  lean_higher: {value: 0.42, source: Project default}

groups:
  complaint: A reason for the visit
  usual_labs: Usually needs laboratory tests
  usual_throat_culture: Usually needs throat culture
  usual_ecg: Usually needs ECG
  usual_xray: Usually needs X-ray
  usual_ct: Usually needs CT
  usual_mri: Usually needs MRI
  usual_ultrasound: Usually needs ultrasound
  usual_angiography: Usually needs angiography
  usual_iv_fluids: Usually needs IV fluids
  usual_iv_medication: Usually needs IV medication
  usual_im_medication: Usually needs IM medication
  usual_nebulizer: Usually needs nebulized medication
  usual_consult: Usually needs specialty consultation
  usual_simple_procedure: Usually needs simple procedure
  usual_complex_procedure: Usually needs complex procedure

derived:
  fever_needs_tests:
    label: Fever, other than a child's with a plain source
    when:
      all: [fever, not: {all: [child, fever_source]}]
  counts_labs:
    label: Laboratory tests
    when:
      any:
        - all: [needs_labs is stated, needs_labs]
        - all: [any: [usual_labs, fever_needs_tests], any: [needs_labs is not stated, findings_given]]
  counts_throat_culture:
    label: Throat culture
    when:
      all:
        - not counts_labs    # laboratory tests are one resource in all, cultures included
        - any:
            - all: [needs_throat_culture is stated, needs_throat_culture]
            - all: [usual_throat_culture, any: [needs_throat_culture is not stated, findings_given]]
  counts_ecg:
    label: ECG
    when:
      any:
        - all: [needs_ecg is stated, needs_ecg]
        - all: [usual_ecg, any: [needs_ecg is not stated, findings_given]]
  counts_xray:
    label: X-ray
    when:
      any:
        - all: [needs_xray is stated, needs_xray]
        - all: [usual_xray, any: [needs_xray is not stated, findings_given]]
  counts_ct:
    label: CT
    when:
      any:
        - all: [needs_ct is stated, needs_ct]
        - all: [usual_ct, any: [needs_ct is not stated, findings_given]]
  counts_mri:
    label: MRI
    when:
      any:
        - all: [needs_mri is stated, needs_mri]
        - all: [usual_mri, any: [needs_mri is not stated, findings_given]]
  counts_ultrasound:
    label: Ultrasound
    when:
      any:
        - all: [needs_ultrasound is stated, needs_ultrasound]
        - all: [usual_ultrasound, any: [needs_ultrasound is not stated, findings_given]]
  counts_angiography:
    label: Angiography
    when:
      any:
        - all: [needs_angiography is stated, needs_angiography]
        - all: [usual_angiography, any: [needs_angiography is not stated, findings_given]]
  counts_iv_fluids:
    label: IV fluids
    when:
      any:
        - all: [needs_iv_fluids is stated, needs_iv_fluids]
        - all: [usual_iv_fluids, any: [needs_iv_fluids is not stated, findings_given]]
  counts_iv_medication:
    label: IV medication
    when:
      any:
        - all: [needs_iv_medication is stated, needs_iv_medication]
        - all: [usual_iv_medication, any: [needs_iv_medication is not stated, findings_given]]
  counts_im_medication:
    label: IM medication
    when:
      any:
        - all: [needs_im_medication is stated, needs_im_medication]
        - all: [usual_im_medication, any: [needs_im_medication is not stated, findings_given]]
  counts_nebulizer:
    label: Nebulized medication
    when:
      any:
        - all: [needs_nebulizer is stated, needs_nebulizer]
        - all: [usual_nebulizer, any: [needs_nebulizer is not stated, findings_given]]
  counts_consult:
    label: Specialty consultation
    when:
      any:
        - all: [needs_consult is stated, needs_consult]
        - all: [usual_consult, any: [needs_consult is not stated, findings_given]]
  counts_simple_procedure:
    label: Simple procedure
    when:
      any:
        - all: [needs_simple_procedure is stated, needs_simple_procedure]
        - all: [usual_simple_procedure, any: [needs_simple_procedure is not stated, findings_given]]
  counts_complex_procedure:
    label: Complex procedure
    when:
      any:
        - all: [needs_complex_procedure is stated, needs_complex_procedure]
        - all: [usual_complex_procedure, any: [needs_complex_procedure is not stated, findings_given]]
  expected_resources:
    label: Expected resources
    when:
      any:
        - counts_labs
        - counts_throat_culture
        - counts_ecg
        - counts_xray
        - counts_ct
        - counts_mri
        - counts_ultrasound
        - counts_angiography
        - counts_iv_fluids
        - counts_iv_medication
        - counts_im_medication
        - counts_nebulizer
        - counts_consult
        - counts_simple_procedure
        - counts_complex_procedure

# ESI Handbook v5, Table 5-1. It does not say whether imaging modalities or drug routes add up; here each does.
counts:
  resources:
    label: Types of resource
    of:
      counts_labs: 1
      counts_throat_culture: 1    # a site that sends no throat cultures sets 0 (Table 5-2)
      counts_ecg: 1
      counts_xray: 1
      counts_ct: 1
      counts_mri: 1
      counts_ultrasound: 1
      counts_angiography: 1
      counts_iv_fluids: 1
      counts_iv_medication: 1
      counts_im_medication: 1
      counts_nebulizer: 1
      counts_consult: 1
      counts_simple_procedure: 1
      counts_complex_procedure: 2
