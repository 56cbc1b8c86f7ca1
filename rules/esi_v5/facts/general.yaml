# Infection, metabolism and skin.
reader: findings
facts:
  fever:
    label: Fever
    means: Fever in words, or measured before arrival, in this illness. "Afebrile" denies it.
    implies: [complaint, usual_labs]
  chills:
    label: Chills or rigors
    means: Chills, shaking or rigors.
    implies: [complaint]
  hypothermia:
    label: Hypothermia
    means: Said to be hypothermic, or very cold after exposure.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_fluids]
    phrases: [hypothermic]
  heat_illness:
    label: Heat illness
    means: Unwell after exposure to heat.
    implies: [complaint, usual_labs, usual_iv_fluids]
  sepsis_signs:
    label: Signs of sepsis
    means: Called septic or toxic-looking, or an infection with signs that the whole body is failing.
    implies: [complaint, usual_labs, usual_xray, usual_iv_fluids, usual_iv_medication]
    phrases: [sepsis, urosepsis, toxic-appearing]
  looks_very_ill:
    label: Looks very ill
    means: The nurse describes the patient as very unwell or ill-appearing. "Well-appearing" and "playful" deny it.
    implies: [complaint, usual_labs, usual_iv_fluids]
  petechial_rash:
    label: Petechial or purpuric rash
    means: Spots that do not blanch.
    implies: [rash, complaint, usual_labs, usual_iv_medication]
    phrases: [petechial rash, purpuric rash, non-blanching rash]
  dka_signs:
    label: Signs of ketoacidosis
    means: High sugar or diabetes with vomiting, deep breathing, fruity breath or ketones.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    phrases: [DKA, ketoacidosis, Kussmaul]
  hyperglycemia:
    label: High blood sugar
    means: Sugar said to be high, or marked thirst with much urine.
    implies: [complaint, usual_labs, usual_iv_fluids]
  electrolyte_disturbance:
    label: Dangerous laboratory result
    means: A critical potassium, sodium, calcium, hemoglobin, platelet count, INR, lactate or the like.
    implies: [complaint, usual_labs, usual_ecg]
  missed_dialysis:
    label: Missed dialysis
    means: Missed or could not have dialysis.
    implies: [dialysis, complaint, usual_labs, usual_ecg, usual_consult]
    phrases: [missed dialysis]
  sickle_cell_crisis:
    label: Sickle cell crisis
    means: Pain in a patient with sickle cell disease.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    phrases: [sickle cell crisis, vaso-occlusive crisis]
  cancer_pain:
    label: Cancer pain
    means: Uncontrolled pain from cancer.
    implies: [complaint, usual_labs, usual_iv_medication]
  allergic_reaction:
    label: Allergic reaction
    means: Hives, itching or swelling after an exposure. A listed allergy is not this.
    implies: [complaint, usual_im_medication]
  epinephrine_given:
    label: Epinephrine already given
    means: An auto-injector or injection was used for this reaction.
    implies: [complaint, usual_iv_medication]
    phrases: [used EpiPen, EpiPen given, epinephrine given]
  rash:
    label: Rash
    means: Any rash, itch or minor skin lesion.
    implies: [complaint]
  skin_infection:
    label: Skin infection
    means: Spreading redness, warmth, streaks or pus from skin or a wound.
    implies: [complaint, usual_labs, usual_iv_medication]
  abscess:
    label: Abscess
    means: A boil or collection that may need draining.
    implies: [complaint, usual_simple_procedure]
  insect_bite:
    label: Insect bite or sting
    means: Also a tick.
    implies: [complaint]
  poor_feeding:
    label: Poor feeding or appetite
    means: Eating or feeding less than usual.
    implies: [complaint, usual_labs]
  fussy_child:
    label: Fussy child
    means: Irritable or crying more, but can be comforted.
    implies: [complaint]
  inconsolable_child:
    label: Inconsolable or withdrawn child
    means: Cannot be comforted, has a weak or high-pitched cry or a bulging fontanel, or does not engage.
    implies: [complaint, usual_labs, usual_iv_fluids]
    phrases: [bulging fontanel, bulging fontanelle]
  infant_apnea_episode:
    label: Infant stopped breathing or went blue
    means: A spell that has now passed.
    implies: [complaint, usual_labs, usual_ecg, usual_consult]
