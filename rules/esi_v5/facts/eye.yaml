# Eyes.
reader: findings
facts:
  eye_pain:
    label: Eye pain
    means: A painful, scratched or gritty eye, or something in it.
    implies: [complaint]
  red_eye:
    label: Red or sticky eye
    means: Redness, itch or discharge.
    implies: [complaint]
  vision_change:
    label: Changed vision
    means: New blurred or double vision, flashes or floaters, unequal pupils or a bulging eye.
    implies: [complaint, usual_consult]
  vision_loss:
    label: Sudden loss of vision
    means: Partial or total, or a curtain over the sight.
    implies: [vision_change, complaint, usual_ct, usual_consult]
    phrases: [sudden vision loss, sudden loss of vision, retinal detachment]
  eye_chemical_splash:
    label: Chemical in the eye
    means: Any chemical splash to an eye.
    implies: [complaint, usual_simple_procedure, usual_consult]
  eye_trauma:
    label: Injury that may involve the globe
    means: A penetrating, high-speed or hard blunt injury to the eye.
    implies: [complaint, usual_ct, usual_consult]
    phrases: [ruptured globe, globe rupture, open globe, hyphema]
