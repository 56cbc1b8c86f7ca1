# Breathing, ear, nose and throat.
reader: findings
facts:
  shortness_of_breath:
    label: Shortness of breath
    means: Any difficulty in breathing.
    implies: [complaint, usual_labs, usual_ecg, usual_xray]
    phrases: [shortness of breath, short of breath]
  respiratory_distress:
    label: Respiratory distress
    means: 'Raised work of breathing: laboured, tripod, short phrases, accessory muscles, retractions, grunting, nasal flaring. "Speaking in full sentences" denies it.'
    implies: [shortness_of_breath, complaint, usual_nebulizer]
    phrases: [respiratory distress, tripoding, nasal flaring]
  wheezing:
    label: Wheezing
    means: Wheeze, or an asthma or COPD flare.
    implies: [complaint, usual_nebulizer]
  cough:
    label: Cough
    means: Any cough.
    implies: [complaint]
  chest_infection_signs:
    label: Signs of chest infection
    means: Coloured sputum, crackles, or suspected pneumonia.
    implies: [complaint, usual_labs, usual_xray]
  hemoptysis:
    label: Coughing blood
    means: Blood in the sputum.
    implies: [complaint, usual_labs, usual_xray]
  embolism_or_pneumothorax_signs:
    label: Signs of pulmonary embolism or pneumothorax
    means: Sudden breathlessness or pleuritic pain with a risk for clots, breath sounds reduced on one side, or a suspected embolism, collapsed lung or effusion.
    implies: [complaint, usual_labs, usual_ecg, usual_ct]
    phrases: [pneumothorax, pulmonary embolism]
  inhalation_injury:
    label: Inhalation injury
    means: Smoke, carbon monoxide or fumes breathed in, soot or singeing about the face, or near-drowning.
    implies: [complaint, usual_labs, usual_xray]
    phrases: [smoke inhalation, carbon monoxide poisoning]
  stridor:
    label: Stridor
    means: Stridor, or high-pitched noisy breathing in.
    implies: [complaint, usual_nebulizer]
    phrases: [stridor]
  drooling:
    label: Cannot handle secretions
    means: Drooling, or unable to swallow saliva. Not teething.
    implies: [complaint, usual_xray, usual_consult]
  airway_threat:
    label: Threat to the airway
    means: Swollen tongue, lips or throat, muffled voice, trismus, abscess of the throat or neck, bleeding tonsil bed, inhaled object, tracheostomy trouble, or facial fracture near the airway.
    implies: [complaint, usual_iv_medication, usual_consult]
    phrases: [epiglottitis, peritonsillar abscess, tongue swelling, trismus]
  uri:
    label: Cold symptoms
    means: Runny or blocked nose, sinus pressure, cold or flu symptoms.
    implies: [complaint]
  sore_throat:
    label: Sore throat
    means: Throat pain, or pain on swallowing.
    implies: [complaint, usual_throat_culture]
  ear_pain:
    label: Ear complaint
    means: Earache, pulling at an ear, discharge, wax or muffled hearing.
    implies: [complaint]
  dental_pain:
    label: Dental complaint
    means: Toothache, a broken tooth, gum or mouth sores.
    implies: [complaint]
  nosebleed:
    label: Nosebleed
    means: Any bleeding from the nose.
    implies: [complaint, usual_simple_procedure]
  brisk_nosebleed:
    label: Brisk or posterior nosebleed
    means: Heavy, running down the throat, or not stopping with pressure.
    implies: [nosebleed, complaint, usual_labs, usual_simple_procedure]
    phrases: [posterior epistaxis, posterior nosebleed]
