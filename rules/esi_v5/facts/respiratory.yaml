# Breathing, ear, nose and throat.
reader: findings
facts:
  shortness_of_breath:
    label: Shortness of breath
    means: Any difficulty in breathing.
    implies: [complaint, usual_labs, usual_ecg, usual_xray]
    phrases: [shortness of breath, short of breath]
    codes: {icd10cm: [R06.0], snomed: [267036007]}
  respiratory_distress:
    label: Respiratory distress
    means: 'Raised work of breathing: laboured, tripod, short phrases, accessory muscles, retractions, belly breathing, grunting, nasal flaring. "Speaking in full sentences" denies it.'
    implies: [shortness_of_breath, complaint, usual_nebulizer]
    phrases: [respiratory distress, tripoding, nasal flaring]
    codes: {icd10cm: [P22, R06.03], snomed: [271825005]}
  wheezing:
    label: Wheezing
    means: Wheeze, or an asthma or COPD flare.
    implies: [complaint, usual_nebulizer]
    codes:
      icd10cm: [J44.1, J45.21, J45.22, J45.31, J45.32, J45.41, J45.42, J45.51, J45.52, J45.901, J45.902,
        R06.2]
      snomed: [56018004, 195951007]
  cough:
    label: Cough
    means: Any cough.
    implies: [complaint]
    codes: {icd10cm: [R05], snomed: [49727002]}
  chest_infection_signs:
    label: Signs of chest infection
    means: Coloured sputum, crackles, or suspected pneumonia.
    implies: [complaint, usual_labs, usual_xray]
    codes: {icd10cm: [J12, J13, J14, J15, J18, J22, J69.0], snomed: [233604007]}
  hemoptysis:
    label: Coughing blood
    means: Blood in the sputum.
    implies: [complaint, usual_labs, usual_xray]
    codes: {icd10cm: [R04.2], snomed: [66857006]}
  embolism_or_pneumothorax_signs:
    label: Signs of pulmonary embolism or pneumothorax
    means: Sudden breathlessness or pleuritic pain with a risk for clots, breath sounds reduced on one side, or a suspected embolism, collapsed lung or effusion.
    implies: [complaint, usual_labs, usual_ecg, usual_ct]
    phrases: [pneumothorax, pulmonary embolism]
    codes: {icd10cm: [I26, J93.0, J93.1, J93.83, J93.9, S27.0, S27.1, S27.2], snomed: [59282003, 36118008]}
  inhalation_injury:
    label: Inhalation injury
    means: Smoke, carbon monoxide or fumes breathed in, soot or singeing about the face, or near-drowning.
    implies: [complaint, usual_labs, usual_xray]
    phrases: [smoke inhalation, carbon monoxide poisoning]
    codes: {icd10cm: [J70.5, T27, T58, T59.81, T75.1]}
  stridor:
    label: Stridor
    means: Stridor, or high-pitched noisy breathing in.
    implies: [complaint, usual_nebulizer]
    phrases: [stridor]
    codes: {icd10cm: [R06.1], snomed: [70407001]}
  drooling:
    label: Cannot handle secretions
    means: Drooling, or unable to swallow saliva. Not teething.
    implies: [complaint, usual_xray, usual_consult]
  airway_threat:
    label: Threat to the airway
    means: Swollen tongue, lips or throat, muffled voice, trismus, abscess of the throat or neck, bleeding tonsil bed, inhaled object, tracheostomy trouble, or facial fracture near the airway.
    implies: [complaint, usual_iv_medication, usual_consult]
    phrases: [epiglottitis, peritonsillar abscess, tongue swelling, trismus]
    codes: {icd10cm: [J05.1, J36, J38.4, J39.0, J95.01, J95.03], snomed: [29608009, 15033003]}
  uri:
    label: Cold symptoms
    means: Runny or blocked nose, sinus pressure, cold or flu symptoms.
    implies: [complaint]
    codes: {icd10cm: [J00, J01, J06, J10.1, J11.1, R09.81], snomed: [82272006, 54150009]}
  sore_throat:
    label: Sore throat
    means: Throat pain, or pain on swallowing.
    implies: [complaint, usual_throat_culture]
    codes: {icd10cm: [J02, J03, R07.0], snomed: [162397003]}
  ear_pain:
    label: Ear complaint
    means: Earache, pulling at an ear, discharge, wax or muffled hearing.
    implies: [complaint]
    codes: {icd10cm: [H60, H61.2, H65, H66, H92], snomed: [16001004]}
  dental_pain:
    label: Dental complaint
    means: Toothache, a broken tooth, gum or mouth sores.
    implies: [complaint]
    codes: {icd10cm: [K02, K04, K05, K12.0, S02.5], snomed: [27355003]}
  nosebleed:
    label: Nosebleed
    means: Any bleeding from the nose.
    implies: [complaint, usual_simple_procedure]
    codes: {icd10cm: [R04.0], snomed: [249366005]}
  brisk_nosebleed:
    label: Brisk or posterior nosebleed
    means: Heavy, running down the throat, or not stopping with pressure.
    implies: [nosebleed, complaint, usual_labs, usual_simple_procedure]
    phrases: [posterior epistaxis, posterior nosebleed]
