# Abdomen.
reader: findings
facts:
  abdominal_pain:
    label: Abdominal pain
    means: Any abdominal or pelvic pain or cramping.
  one_sided_pelvic_pain:
    label: One-sided lower abdominal pain
    means: Right or left lower quadrant, or one side of the pelvis.
    implies: [abdominal_pain]
  acute_abdomen_signs:
    label: Signs of an acute abdomen
    means: Rigid, guarded or tensely distended, or pain that was worst at onset or that analgesia does not touch.
  nausea_vomiting:
    label: Nausea or vomiting
    means: Either one.
  vomiting:
    label: Vomiting
    means: Has vomited in this illness.
    implies: [nausea_vomiting]
  diarrhea:
    label: Diarrhea
    means: Loose or frequent stools.
  constipation:
    label: Constipation
    means: Hard stools or none.
  dehydration:
    label: Dehydration
    means: Cannot keep fluids down, dry mouth, little urine or few wet diapers. "Drinking well" denies it.
  severe_dehydration:
    label: Severe dehydration
    means: Sunken fontanel or eyes, poor skin turgor, no tears and no urine.
    implies: [dehydration]
  gi_bleed:
    label: Gastrointestinal bleeding
    means: Blood in vomit or stool, or black stool.
  major_gi_bleed:
    label: Upper or heavy gastrointestinal bleeding
    means: Vomited blood or coffee grounds, melena, or large or repeated bloody stools.
    implies: [gi_bleed]
  rectal_complaint:
    label: Rectal complaint
    means: Hemorrhoids, anal pain or itch.
  jaundice:
    label: Jaundice
    means: Yellow skin or eyes.
  swallowed_object:
    label: Swallowed object
    means: A coin, bone or food that is stuck or has gone down.
  swallowed_battery_or_magnet:
    label: Swallowed button battery or magnet
    means: Swallowed or lodged, or may have been.
