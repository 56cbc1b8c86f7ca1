# Everyday complaints. `narrows` names the broader finding that a pack without this one gets.
reader: findings
facts:
  eyelid_complaint:
    label: Eyelid complaint
    means: A stye, or a lump, swelling, crusting or twitch of a lid.
    implies: [complaint]
    narrows: red_eye
    codes: {icd10cm: [H00, H01.0]}
  sunburn:
    label: Sunburn
    means: Skin burnt by the sun or a tanning bed.
    implies: [complaint]
    narrows: rash
    codes: {icd10cm: [L55]}
  infestation:
    label: Lice, scabies or worms
    means: Seen or suspected, bed bugs too.
    implies: [complaint]
    narrows: rash
    codes: {icd10cm: [B80, B85, B86]}
  nail_complaint:
    label: Nail complaint
    means: A nail that is torn, ingrown, discolored or has blood under it.
    implies: [complaint]
    narrows: wound
    codes: {icd10cm: [L60]}
  lump:
    label: Lump or swollen glands
    means: A mass, cyst or node that is no abscess.
    implies: [complaint]
    narrows: other_complaint
    codes: {icd10cm: [R59]}
  hernia:
    label: Hernia
    means: A bulge of the groin or abdominal wall, as the complaint.
    implies: [complaint]
    narrows: other_complaint
    codes: {icd10cm: [K40.2, K40.9, K41.2, K41.9, K42.9, K43.2, K43.9, K46.9]}
  abdominal_swelling:
    label: Swollen abdomen
    means: Ascites, distension or bloating.
    implies: [complaint, usual_labs, usual_ultrasound]
    narrows: other_complaint
    phrases: [ascites]
    codes: {icd10cm: [K70.31, R14.0, R18], snomed: [389026000]}
  heartburn:
    label: Heartburn or indigestion
    means: Reflux, belching or indigestion now.
    implies: [complaint]
    narrows: other_complaint
    codes: {icd10cm: [K30, R12], snomed: [16331000]}
  swallowing_difficulty:
    label: Difficulty in swallowing
    means: Food goes down badly, but saliva does go down.
    implies: [complaint, usual_xray]
    narrows: other_complaint
    codes: {icd10cm: [R13.1], snomed: [40739000]}
  facial_pain_or_swelling:
    label: Pain or swelling of the face or jaw
    means: Not of the lips, tongue or throat, and not from the heart.
    implies: [complaint]
    narrows: other_complaint
    codes: {icd10cm: [G50.0, G50.1, M26.62]}
  joint_swelling:
    label: Swollen joint or limb
    means: A swollen or stiff joint, hand or arm with no injury, gout among them.
    implies: [complaint, usual_xray]
    narrows: limb_pain
    codes: {icd10cm: [M10, M25.4]}
  breast_complaint:
    label: Breast complaint
    means: Pain, a lump, redness or discharge of a breast.
    implies: [complaint]
    narrows: other_complaint
    codes: {icd10cm: [N61, N63, N64.4, N64.52]}
  tremor_or_spasm:
    label: Tremor or spasm
    means: Shaking, twitching or cramps while awake. Not a seizure or a rigor.
    implies: [complaint, usual_labs]
    narrows: other_complaint
    codes: {icd10cm: [M62.83, R25.1, R25.2]}
  walking_difficulty:
    label: Difficulty in walking
    means: A limp or an unsteady gait that did not come on suddenly.
    implies: [complaint, usual_xray]
    narrows: other_complaint
    codes: {icd10cm: [R26.2, R26.81]}
  abnormal_test_result:
    label: Abnormal test result
    means: Sent in for a result that is not said or known to be dangerous.
    implies: [complaint, usual_labs]
    narrows: other_complaint
  exposure_concern:
    label: Exposure with no symptoms
    means: Contact with an infection, a bat, body fluids or a mild chemical. Not a needlestick at work.
    implies: [complaint]
    narrows: other_complaint
    codes: {icd10cm: [Z20]}
  medication_side_effect:
    label: Side effect of a medicine
    means: A mild reaction to a drug or vaccine, or a question about one.
    implies: [complaint]
    narrows: other_complaint
  behavior_concern:
    label: Concern about behavior
    means: Acting out, running away or sent for a psychiatric assessment, and calm now.
    implies: [complaint, usual_consult]
    narrows: depressed_mood
  social_need:
    label: Social need
    means: Shelter, food, placement, or a carer who cannot cope.
    implies: [complaint]
    narrows: administrative_visit
    codes: {icd10cm: [Z59.0, Z59.41, Z74.2]}
