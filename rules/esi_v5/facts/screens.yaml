# Results of screening tools. A negative screen denies its finding; one that is blank, due or declined says nothing.
reader: findings
facts:
  suicide_screen_positive:
    label: Positive suicide screen
    means: C-SSRS, ASQ or another screen is positive, or shows moderate or high risk.
    implies: [suicidal_ideation, complaint, usual_labs, usual_consult]
  stroke_screen_positive:
    label: Positive stroke screen
    means: FAST, BE-FAST, Cincinnati or another stroke scale is positive. Not the FAST scan of trauma.
    implies: [stroke_symptoms, complaint, usual_labs, usual_ct, usual_consult]
  sepsis_screen_positive:
    label: Positive sepsis screen
    means: The patient meets the criteria of a sepsis screen, or a sepsis alert was called.
    implies: [sepsis_signs, complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
