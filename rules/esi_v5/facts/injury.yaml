# Injury and pain.
reader: findings
facts:
  severe_pain_distress:
    label: Severe pain or distress, observed
    means: Writhing, doubled over, screaming or crying with pain, unable to keep still. A high score or the word "severe" alone is not this. "In no distress" denies it.
    implies: [complaint, usual_iv_medication]
    phrases: [writhing]
  limb_pain:
    label: Limb or joint pain
    means: Pain in an arm, leg, hand, foot, hip or shoulder.
    implies: [complaint, usual_xray]
  back_pain:
    label: Back pain
    means: Upper or lower back.
    implies: [complaint]
    phrases: [back pain]
  neck_pain:
    label: Neck pain
    means: Pain in the neck.
    implies: [complaint]
  body_aches:
    label: Body aches
    means: Aching all over, or a flare of long-standing pain.
    implies: [complaint]
  limb_injury:
    label: Limb injury
    means: A limb or digit was struck, crushed, jammed or landed on.
    implies: [complaint, usual_xray]
  sprain:
    label: Sprain or strain
    means: A twisted or rolled joint, or a pulled muscle.
    implies: [complaint, usual_xray]
  fracture:
    label: Likely fracture
    means: Deformity, or a known or suspected broken bone.
    implies: [complaint, usual_xray, usual_simple_procedure]
  open_fracture:
    label: Open fracture
    means: Bone through the skin, or a wound over a fracture.
    implies: [fracture, complaint, usual_iv_medication, usual_consult]
    phrases: [open fracture, compound fracture]
  hip_or_femur_fracture:
    label: Possible hip, pelvic or femoral fracture
    means: A shortened or rotated leg, a deformed thigh, or hip pain and unable to stand after a fall.
    implies: [fracture, complaint, usual_labs, usual_iv_medication, usual_consult]
  dislocation:
    label: Dislocation
    means: A joint out of place.
    implies: [complaint, usual_xray, usual_complex_procedure]
  neurovascular_compromise:
    label: Neurovascular compromise of a limb
    means: An injured limb that is numb, cold, dusky or pulseless. "Pulses and sensation intact" denies it.
    implies: [complaint, usual_xray, usual_consult]
  compartment_syndrome_signs:
    label: Signs of compartment syndrome
    means: A tense limb, or pain out of proportion after injury or under a cast.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [compartment syndrome]
  amputation:
    label: Amputation
    means: Partial or complete, from this injury.
    implies: [complaint, usual_xray, usual_iv_medication, usual_consult]
    phrases: [traumatic amputation, partial amputation]
  laceration:
    label: Laceration
    means: A cut that may need closing.
    implies: [complaint, usual_simple_procedure]
  wound:
    label: Minor wound
    means: An abrasion, scratch, bruise, blister, puncture or shallow cut.
    implies: [complaint]
  animal_bite:
    label: Animal or human bite
    means: Any bite but an insect's or a snake's.
    implies: [complaint, usual_xray]
  foreign_body:
    label: Foreign body in skin, ear or nose
    means: A splinter, hook, bead or stuck ring.
    implies: [complaint, usual_simple_procedure]
  burn:
    label: Burn
    means: Any thermal or chemical burn of the skin.
    implies: [complaint]
  major_burn:
    label: Major burn
    means: Large, deep, circumferential, or of the face or genitals.
    implies: [burn, complaint, usual_iv_fluids, usual_iv_medication, usual_consult]
    phrases: [full-thickness burn, full thickness burn, third-degree burn, third degree burn]
  electrical_injury:
    label: High-energy electrical injury
    means: Lightning, high voltage, or a shock that held or threw the patient.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [struck by lightning]
  head_injury:
    label: Head injury
    means: Any blow to the head or face.
    implies: [complaint, usual_ct]
  loss_of_consciousness:
    label: Knocked out
    means: Lost consciousness, or has no memory of the event, after an injury. "No LOC" denies it.
    implies: [complaint, usual_ct]
  fall:
    label: Fall
    means: Any fall.
    implies: [complaint, usual_xray]
  vehicle_crash:
    label: Vehicle crash
    means: Any crash of a car, motorcycle or bicycle.
    implies: [complaint, usual_xray]
  high_energy_mechanism:
    label: High-energy mechanism
    means: A fall of 20 feet (6 m) or more, thrown from or cut out of a vehicle, a rollover or high-speed crash, struck by a vehicle, or crushed.
    implies: [complaint, usual_labs, usual_xray, usual_ct]
    phrases: [ejected from, extricated, extrication, pedestrian struck]
  torso_injury:
    label: Blunt injury of the chest or back
    means: A blow to the ribs, chest or back.
    implies: [complaint, usual_xray]
  abdominal_trauma:
    label: Injury of the abdomen
    means: A blow to the abdomen or flank, or a seat-belt bruise.
    implies: [complaint, usual_labs, usual_ct]
  penetrating_trauma:
    label: Penetrating injury of head, neck, trunk or groin
    means: Stabbed, shot or impaled there.
    implies: [complaint, usual_labs, usual_ct, usual_consult]
    phrases: [stabbed in the chest, stabbed in the neck, stabbed in the abdomen, shot in the chest,
      shot in the head]
  gunshot_wound:
    label: Gunshot wound
    means: To any part of the body.
    implies: [complaint, usual_labs, usual_xray, usual_consult]
    phrases: [gunshot, GSW]
  assault:
    label: Physical assault
    means: Punched, kicked or beaten.
    implies: [complaint, usual_xray]
