# Eyes.
reader: findings
facts:
  eye_pain:
    label: Eye pain
    means: A painful, scratched or gritty eye, or something in it.
    implies: [complaint]
    codes: {icd10cm: [H57.1, S05.0, T15], snomed: [41652007]}
  red_eye:
    label: Red or sticky eye
    means: Redness, itch or discharge.
    implies: [complaint]
    codes: {icd10cm: [B30, H10, H11.3]}
  vision_change:
    label: Changed vision
    means: New blurred or double vision, flashes or floaters, unequal pupils or a bulging eye.
    implies: [complaint, usual_consult]
    codes: {icd10cm: [H53.2, H53.8, H57.02]}
  vision_loss:
    label: Sudden loss of vision
    means: Partial or total, or a curtain over the sight.
    implies: [vision_change, complaint, usual_ct, usual_consult]
    phrases: [sudden vision loss, sudden loss of vision, retinal detachment]
    codes: {icd10cm: [G45.3, H33.0, H33.2, H34.1, H53.13], snomed: [42059000]}
  eye_chemical_splash:
    label: Chemical in the eye
    means: Any chemical splash to an eye.
    implies: [complaint, usual_simple_procedure, usual_consult]
    codes: {icd10cm: [T26.5, T26.6, T26.7, T26.8, T26.9]}
  eye_trauma:
    label: Injury that may involve the globe
    means: A penetrating, high-speed or hard blunt injury to the eye.
    implies: [complaint, usual_ct, usual_consult]
    phrases: [ruptured globe, globe rupture, open globe, hyphema]
    codes: {icd10cm: [S05.1, S05.2, S05.3, S05.5, S05.6, S05.7]}
