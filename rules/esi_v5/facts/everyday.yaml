# Everyday complaints. `narrows` names the broader finding that a pack without this one gets.
reader: findings
facts:
  eyelid_complaint:
    label: Eyelid complaint
    means: A stye, or a lump, swelling, crusting or twitch of a lid.
    implies: [complaint]
    narrows: red_eye
  sunburn:
    label: Sunburn
    means: Skin burnt by the sun or a tanning bed.
    implies: [complaint]
    narrows: rash
  infestation:
    label: Lice, scabies or worms
    means: Seen or suspected, bed bugs too.
    implies: [complaint]
    narrows: rash
  nail_complaint:
    label: Nail complaint
    means: A nail that is torn, ingrown, discolored or has blood under it.
    implies: [complaint]
    narrows: wound
  lump:
    label: Lump or swollen glands
    means: A mass, cyst or node that is no abscess.
    implies: [complaint]
    narrows: other_complaint
  hernia:
    label: Hernia
    means: A bulge of the groin or abdominal wall, as the complaint.
    implies: [complaint]
    narrows: other_complaint
  abdominal_swelling:
    label: Swollen abdomen
    means: Ascites, distension or bloating.
    implies: [complaint, usual_labs, usual_ultrasound]
    narrows: other_complaint
    phrases: [ascites]
  heartburn:
    label: Heartburn or indigestion
    means: Reflux, belching or indigestion now.
    implies: [complaint]
    narrows: other_complaint
  swallowing_difficulty:
    label: Difficulty in swallowing
    means: Food goes down badly, but saliva does go down.
    implies: [complaint, usual_xray]
    narrows: other_complaint
  facial_pain_or_swelling:
    label: Pain or swelling of the face or jaw
    means: Not of the lips, tongue or throat, and not from the heart.
    implies: [complaint]
    narrows: other_complaint
  joint_swelling:
    label: Swollen joint or limb
    means: A swollen or stiff joint, hand or arm with no injury, gout among them.
    implies: [complaint, usual_xray]
    narrows: limb_pain
  breast_complaint:
    label: Breast complaint
    means: Pain, a lump, redness or discharge of a breast.
    implies: [complaint]
    narrows: other_complaint
  tremor_or_spasm:
    label: Tremor or spasm
    means: Shaking, twitching or cramps while awake. Not a seizure or a rigor.
    implies: [complaint, usual_labs]
    narrows: other_complaint
  walking_difficulty:
    label: Difficulty in walking
    means: A limp or an unsteady gait that did not come on suddenly.
    implies: [complaint, usual_xray]
    narrows: other_complaint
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
