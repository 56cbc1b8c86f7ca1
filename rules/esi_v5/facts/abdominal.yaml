# Abdomen.
reader: findings
facts:
  abdominal_pain:
    label: Abdominal pain
    means: Any abdominal or pelvic pain or cramping.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [abdominal pain]
  one_sided_pelvic_pain:
    label: One-sided lower abdominal pain
    means: Right or left lower quadrant, or one side of the pelvis.
    implies: [abdominal_pain, complaint, usual_ultrasound]
  acute_abdomen_signs:
    label: Signs of an acute abdomen
    means: Rigid, guarded or tensely distended, or pain that was worst at onset or that analgesia does not touch.
    implies: [complaint, usual_labs, usual_ct, usual_iv_medication, usual_consult]
    phrases: [rigid abdomen, peritonitis]
  nausea_vomiting:
    label: Nausea or vomiting
    means: Either one.
    implies: [complaint, usual_iv_medication]
  vomiting:
    label: Vomiting
    means: Has vomited in this illness.
    implies: [nausea_vomiting, complaint, usual_labs, usual_iv_fluids]
    phrases: [vomiting, vomited]
  diarrhea:
    label: Diarrhea
    means: Loose or frequent stools.
    implies: [complaint, usual_labs]
    phrases: [diarrhea, diarrhoea]
  constipation:
    label: Constipation
    means: Hard stools or none.
    implies: [complaint, usual_xray]
  dehydration:
    label: Dehydration
    means: Cannot keep fluids down, dry mouth, little urine or few wet diapers. "Drinking well" denies it.
    implies: [complaint, usual_labs, usual_iv_fluids]
  severe_dehydration:
    label: Severe dehydration
    means: Sunken fontanel or eyes, poor skin turgor, no tears and no urine.
    implies: [dehydration, complaint, usual_labs, usual_iv_fluids]
    phrases: [sunken fontanel, sunken fontanelle]
  gi_bleed:
    label: Gastrointestinal bleeding
    means: Blood in vomit or stool, or black stool.
    implies: [complaint, usual_labs, usual_consult]
  major_gi_bleed:
    label: Upper or heavy gastrointestinal bleeding
    means: Vomited blood or coffee grounds, melena, or large or repeated bloody stools.
    implies: [gi_bleed, complaint, usual_labs, usual_iv_fluids, usual_consult]
    phrases: [hematemesis, haematemesis, melena, melaena, vomiting blood, coffee-ground emesis,
      coffee ground emesis]
  rectal_complaint:
    label: Rectal complaint
    means: Hemorrhoids, anal pain or itch.
    implies: [complaint]
  jaundice:
    label: Jaundice
    means: Yellow skin or eyes.
    implies: [complaint, usual_labs, usual_ultrasound]
  swallowed_object:
    label: Swallowed object
    means: A coin, bone or food that is stuck or has gone down.
    implies: [complaint, usual_xray]
  swallowed_battery_or_magnet:
    label: Swallowed button battery or magnet
    means: Swallowed or lodged, or may have been.
    implies: [complaint, usual_xray, usual_consult]
    phrases: [swallowed a button battery, swallowed a battery, swallowed a magnet, swallowed magnets,
      button battery ingestion]
