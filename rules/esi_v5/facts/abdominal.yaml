# Abdomen.
reader: findings
facts:
  abdominal_pain:
    label: Abdominal pain
    means: Any abdominal or pelvic pain or cramping.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [abdominal pain]
    codes: {icd10cm: [R10.1, R10.2, R10.3, R10.81, R10.82, R10.84, R10.85, R10.9], snomed: [21522001]}
  one_sided_pelvic_pain:
    label: One-sided lower abdominal pain
    means: Right or left lower quadrant, or one side of the pelvis.
    implies: [abdominal_pain, complaint, usual_ultrasound]
    codes: {icd10cm: [R10.21, R10.22, R10.31, R10.32]}
  acute_abdomen_signs:
    label: Signs of an acute abdomen
    means: Rigid, guarded or tensely distended, or pain that was worst at onset or that analgesia does not touch.
    implies: [complaint, usual_labs, usual_ct, usual_iv_medication, usual_consult]
    phrases: [rigid abdomen, peritonitis]
    codes:
      icd10cm: [K35.2, K35.32, K35.33, K55.0, K63.1, K65.0, K65.9, R10.0, R19.3]
      snomed: [9209005, 48661000]
  nausea_vomiting:
    label: Nausea or vomiting
    means: Either one.
    implies: [complaint, usual_iv_medication]
    codes: {icd10cm: [R11], snomed: [422587007, 16932000]}
  vomiting:
    label: Vomiting
    means: Has vomited in this illness.
    implies: [nausea_vomiting, complaint, usual_labs, usual_iv_fluids]
    phrases: [vomiting, vomited]
    codes: {icd10cm: [R11.1, R11.2], snomed: [422400008, 16932000]}
  diarrhea:
    label: Diarrhea
    means: Loose or frequent stools.
    implies: [complaint, usual_labs]
    phrases: [diarrhea, diarrhoea]
    codes: {icd10cm: [A09, K58.0, K59.1, R19.7], snomed: [62315008]}
  constipation:
    label: Constipation
    means: Hard stools or none.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [K56.41, K59.0], snomed: [14760008]}
  dehydration:
    label: Dehydration
    means: Cannot keep fluids down, dry mouth, little urine or few wet diapers. "Drinking well" denies it.
    implies: [complaint, usual_labs, usual_iv_fluids]
    codes: {icd10cm: [E86.0, P74.1], snomed: [34095006]}
  severe_dehydration:
    label: Severe dehydration
    means: Sunken fontanel or eyes, poor skin turgor, no tears and no urine.
    implies: [dehydration, complaint, usual_labs, usual_iv_fluids]
    phrases: [sunken fontanel, sunken fontanelle]
  gi_bleed:
    label: Gastrointestinal bleeding
    means: Blood in vomit or stool, or black stool.
    implies: [complaint, usual_labs, usual_consult]
    codes: {icd10cm: [K62.5, K92.2], snomed: [74474003, 12063002]}
  major_gi_bleed:
    label: Upper or heavy gastrointestinal bleeding
    means: Vomited blood or coffee grounds, melena, or large or repeated bloody stools.
    implies: [gi_bleed, complaint, usual_labs, usual_iv_fluids, usual_consult]
    phrases: [hematemesis, haematemesis, melena, melaena, vomiting blood, coffee-ground emesis,
      coffee ground emesis]
    codes:
      icd10cm: [I85.01, I85.11, K22.6, K25.0, K25.2, K25.4, K26.0, K26.2, K26.4, K92.0, K92.1]
      snomed: [8765009, 2901004]
  rectal_complaint:
    label: Rectal complaint
    means: Hemorrhoids, anal pain or itch.
    implies: [complaint]
    codes: {icd10cm: [K60.0, K60.1, K60.2, K64, L29.0]}
  jaundice:
    label: Jaundice
    means: Yellow skin or eyes.
    implies: [complaint, usual_labs, usual_ultrasound]
    codes: {icd10cm: [P59, R17], snomed: [18165001]}
  swallowed_object:
    label: Swallowed object
    means: A coin, bone or food that is stuck or has gone down.
    implies: [complaint, usual_xray]
    codes: {icd10cm: [T18.1, T18.2, T18.3, T18.4, T18.9]}
  swallowed_battery_or_magnet:
    label: Swallowed button battery or magnet
    means: Swallowed or lodged, or may have been.
    implies: [complaint, usual_xray, usual_consult]
    phrases: [swallowed a button battery, swallowed a battery, swallowed a magnet, swallowed magnets,
      button battery ingestion]
    codes: {icd10cm: [W44.A1, W44.D]}
