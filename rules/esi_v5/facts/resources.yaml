# What a typical emergency department will use to reach a disposition (ESI Handbook v5, Table 5-1).
reader: resources
facts:
  needs_labs:
    label: Laboratory tests
    means: Any number of blood or urine tests. Not point-of-care tests.
    silence: unknown
  needs_throat_culture:
    label: Throat culture
    means: A swab sent to the laboratory.
    silence: unknown
  needs_ecg:
    label: ECG
    means: A tracing. Not cardiac monitoring.
    silence: unknown
  needs_xray:
    label: X-ray
    means: Any number of plain radiographs.
    silence: unknown
  needs_ct:
    label: CT
    means: Any number of scans.
    silence: unknown
  needs_mri:
    label: MRI
    means: Any number of scans.
    silence: unknown
  needs_ultrasound:
    label: Ultrasound
    means: Any number of studies.
    silence: unknown
  needs_angiography:
    label: Angiography
    means: Any vessel.
    silence: unknown
  needs_iv_fluids:
    label: IV fluids
    means: For hydration. Not a saline lock.
    silence: unknown
  needs_iv_medication:
    label: IV medication
    means: Any number of drugs by this route. Not oral medicine or a prescription.
    silence: unknown
  needs_im_medication:
    label: IM medication
    means: Any number of drugs by this route. Not a tetanus immunization.
    silence: unknown
  needs_nebulizer:
    label: Nebulized medication
    means: Any number of treatments.
    silence: unknown
  needs_consult:
    label: Specialty consultation
    means: Psychiatry included. Not a call to the primary care physician.
    silence: unknown
  needs_simple_procedure:
    label: Simple procedure
    means: Suturing, a urinary catheter, drainage or eye irrigation. Not a dressing, a splint or crutches.
    silence: unknown
  needs_complex_procedure:
    label: Complex procedure
    means: One under procedural sedation.
    silence: unknown
