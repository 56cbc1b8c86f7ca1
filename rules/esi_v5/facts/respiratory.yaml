# Breathing, ear, nose and throat.
reader: findings
facts:
  shortness_of_breath:
    label: Shortness of breath
    means: Any difficulty in breathing.
  respiratory_distress:
    label: Respiratory distress
    means: 'Raised work of breathing: laboured, tripod, short phrases, accessory muscles, retractions, grunting, nasal flaring. "Speaking in full sentences" denies it.'
    implies: [shortness_of_breath]
  wheezing:
    label: Wheezing
    means: Wheeze, or an asthma or COPD flare.
  cough:
    label: Cough
    means: Any cough.
  chest_infection_signs:
    label: Signs of chest infection
    means: Coloured sputum, crackles, or suspected pneumonia.
  hemoptysis:
    label: Coughing blood
    means: Blood in the sputum.
  embolism_or_pneumothorax_signs:
    label: Signs of pulmonary embolism or pneumothorax
    means: Sudden breathlessness or pleuritic pain with a risk for clots, breath sounds reduced on one side, or a suspected embolism, collapsed lung or effusion.
  inhalation_injury:
    label: Inhalation injury
    means: Smoke, carbon monoxide or fumes breathed in, soot or singeing about the face, or near-drowning.
  stridor:
    label: Stridor
    means: Stridor, or high-pitched noisy breathing in.
  drooling:
    label: Cannot handle secretions
    means: Drooling, or unable to swallow saliva. Not teething.
  airway_threat:
    label: Threat to the airway
    means: Swollen tongue, lips or throat, muffled voice, trismus, abscess of the throat or neck, bleeding tonsil bed, inhaled object, tracheostomy trouble, or facial fracture near the airway.
  uri:
    label: Cold symptoms
    means: Runny or blocked nose, sinus pressure, cold or flu symptoms.
  sore_throat:
    label: Sore throat
    means: Throat pain, or pain on swallowing.
  ear_pain:
    label: Ear complaint
    means: Earache, pulling at an ear, discharge, wax or muffled hearing.
  dental_pain:
    label: Dental complaint
    means: Toothache, a broken tooth, gum or mouth sores.
  nosebleed:
    label: Nosebleed
    means: Any bleeding from the nose.
  brisk_nosebleed:
    label: Brisk or posterior nosebleed
    means: Heavy, running down the throat, or not stopping with pressure.
    implies: [nosebleed]
