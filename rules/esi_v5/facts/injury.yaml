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
    codes: {icd10cm: [M25.5, M79.6], snomed: [90834002, 57676002]}
  back_pain:
    label: Back pain
    means: Upper or lower back.
    implies: [complaint]
    phrases: [back pain]
    codes: {icd10cm: [M54.4, M54.5, M54.6, M54.9], snomed: [161891005, 279039007]}
  neck_pain:
    label: Neck pain
    means: Pain in the neck.
    implies: [complaint]
    codes: {icd10cm: [M54.2], snomed: [81680005]}
  body_aches:
    label: Body aches
    means: Aching all over, or a flare of long-standing pain.
    implies: [complaint]
    codes: {icd10cm: [M79.10, M79.7], snomed: [68962001]}
  limb_injury:
    label: Limb injury
    means: A limb or digit was struck, crushed, jammed or landed on.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [S49.9, S59.9, S67, S69.9, S79.9, S89.9, S97, S99.9]}
  sprain:
    label: Sprain or strain
    means: A twisted or rolled joint, or a pulled muscle.
    implies: [complaint, usual_xray]
    codes:
      icd10cm: [S13.4, S16.1, S33.5, S39.01, S43.4, S43.5, S53.4, S63.5, S63.6, S83.4, S83.5, S83.9, S93.4,
        S93.5, S93.6]
      snomed: [44465007]
  fracture:
    label: Likely fracture
    means: Deformity, or a known or suspected broken bone.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [S22.3, S42, S52, S62, S82, S92], snomed: [125605004]}
  open_fracture:
    label: Open fracture
    means: Bone through the skin, or a wound over a fracture.
    implies: [fracture, complaint, usual_iv_medication, usual_consult]
    phrases: [open fracture, compound fracture]
  hip_or_femur_fracture:
    label: Possible hip, pelvic or femoral fracture
    means: A shortened or rotated leg, a deformed thigh, or hip pain and unable to stand after a fall.
    implies: [fracture, complaint, usual_labs, usual_iv_medication, usual_consult]
    codes: {icd10cm: [S32.3, S32.4, S32.5, S32.8, S72], snomed: [5913000, 71620000]}
  dislocation:
    label: Dislocation
    means: A joint out of place.
    implies: [complaint, usual_xray, usual_complex_procedure]
    codes: {icd10cm: [S03.0, S43.0, S53.1, S63.0, S63.1, S63.2, S73.0, S83.0, S83.1, S93.0]}
  neurovascular_compromise:
    label: Neurovascular compromise of a limb
    means: An injured limb that is numb, cold, dusky or pulseless. "Pulses and sensation intact" denies it.
    implies: [complaint, usual_xray, usual_consult]
  compartment_syndrome_signs:
    label: Signs of compartment syndrome
    means: A tense limb, or pain out of proportion after injury or under a cast.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [compartment syndrome]
    codes: {icd10cm: [M79.A, T79.A], snomed: [111245009]}
  amputation:
    label: Amputation
    means: Partial or complete, from this injury.
    implies: [complaint, usual_xray, usual_iv_medication, usual_consult]
    phrases: [traumatic amputation, partial amputation]
    codes: {icd10cm: [S48, S58, S68, S78, S88, S98]}
  laceration:
    label: Laceration
    means: A cut that may need closing.
    implies: [complaint, usual_simple_procedure]
    codes:
      icd10cm: [S01.01, S01.11, S01.21, S01.31, S01.41, S01.51, S01.81, S01.91, S41.01, S41.11, S51.01,
        S51.81, S61.01, S61.21, S61.41, S61.51, S71.11, S81.01, S81.81, S91.01, S91.11, S91.31]
      snomed: [312608009]
  wound:
    label: Minor wound
    means: An abrasion, scratch, bruise, blister, puncture or shallow cut.
    implies: [complaint]
    codes: {icd10cm: [S00.81, S40.81, S50.31, S50.81, S60.41, S60.51, S80.21, S80.81, S90.81, S91.33]}
  animal_bite:
    label: Animal or human bite
    means: Any bite but an insect's or a snake's.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [W50.3, W53.11, W54.0, W55.01, Y04.1]}
  foreign_body:
    label: Foreign body in skin, ear or nose
    means: A splinter, hook, bead or stuck ring.
    implies: [complaint, usual_simple_procedure]
    codes: {icd10cm: [S60.45, S60.55, S90.85, T16, T17.1]}
  burn:
    label: Burn
    means: Any thermal or chemical burn of the skin.
    implies: [complaint]
    codes: {icd10cm: [T20, T21, T22, T23, T24, T25, T30, T31.0], snomed: [125666000, 39065001]}
  major_burn:
    label: Major burn
    means: Large, deep, circumferential, or of the face or genitals.
    implies: [burn, complaint, usual_iv_fluids, usual_iv_medication, usual_consult]
    phrases: [full-thickness burn, full thickness burn, third-degree burn, third degree burn]
    codes: {icd10cm: [T20.3, T21.3, T22.3, T24.3, T31.2, T31.3, T31.4, T31.5, T31.6, T31.7, T31.8, T31.9]}
  electrical_injury:
    label: High-energy electrical injury
    means: Lightning, high voltage, or a shock that held or threw the patient.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [struck by lightning]
    codes: {icd10cm: [T75.0, W85]}
  head_injury:
    label: Head injury
    means: Any blow to the head or face.
    implies: [complaint, usual_ct]
    codes:
      icd10cm: [S00.03, S00.83, S00.93, S02, S06, S06.0X1, S06.0X9, S06.4, S06.5, S06.6, S06.9X1, S06.9X9,
        S09.90]
      snomed: [82271004, 110030002]
  loss_of_consciousness:
    label: Knocked out
    means: Lost consciousness, or has no memory of the event, after an injury. "No LOC" denies it.
    implies: [complaint, usual_ct]
    codes: {icd10cm: [S06.0X1, S06.0X9, S06.9X1, S06.9X9]}
  fall:
    label: Fall
    means: Any fall.
    implies: [complaint, usual_xray]
    codes:
      icd10cm: [W00, W01, W05, W06, W07, W08, W10, W11, W12, W13, W14, W15, W17, W18.1, W18.2, W18.3, W19]
      snomed: [1912002]
  vehicle_crash:
    label: Vehicle crash
    means: Any crash of a car, motorcycle or bicycle.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [V13, V18, V19, V23, V28, V29, V43, V44, V47, V48, V49, V89.2], snomed: [418399005]}
  high_energy_mechanism:
    label: High-energy mechanism
    means: A fall of 20 feet (6 m) or more, thrown from or cut out of a vehicle, a rollover or high-speed crash, struck by a vehicle, or crushed.
    implies: [complaint, usual_labs, usual_xray, usual_ct]
    phrases: [ejected from, extricated, extrication, pedestrian struck]
    codes: {icd10cm: [S28.0, S38.1, V03.1, V04.1]}
  torso_injury:
    label: Blunt injury of the chest or back
    means: A blow to the ribs, chest or back.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [S20.2, S22.2, S22.3, S22.4, S22.5]}
  abdominal_trauma:
    label: Injury of the abdomen
    means: A blow to the abdomen or flank, or a seat-belt bruise.
    implies: [complaint, usual_labs, usual_ct]
    codes: {icd10cm: [S30.1, S36, S37.0, S39.91]}
  penetrating_trauma:
    label: Penetrating injury of head, neck, trunk or groin
    means: Stabbed, shot or impaled there.
    implies: [complaint, usual_labs, usual_ct, usual_consult]
    phrases: [stabbed in the chest, stabbed in the neck, stabbed in the abdomen, shot in the chest,
      shot in the head]
    codes: {icd10cm: [S21.3, S21.4, S31.6]}
  gunshot_wound:
    label: Gunshot wound
    means: To any part of the body.
    implies: [complaint, usual_labs, usual_xray, usual_consult]
    phrases: [gunshot, GSW]
    codes: {icd10cm: [W32.0, W33.0, W34.00, X72, X73, X93, X94, X95.9, Y22, Y23], snomed: [283545005]}
  assault:
    label: Physical assault
    means: Punched, kicked or beaten.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [Y00, Y04, Y04.1, Y09]}
