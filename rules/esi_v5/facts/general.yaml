# Infection, metabolism and skin.
reader: findings
facts:
  fever:
    label: Fever
    means: Fever in words, or measured before arrival, in this illness. "Afebrile" denies it.
    implies: [complaint]
    codes: {icd10cm: [R50, R56.0], snomed: [386661006, 409089005]}
  chills:
    label: Chills or rigors
    means: Chills, shaking or rigors.
    implies: [complaint]
    codes: {icd10cm: [R68.83], snomed: [43724002]}
  hypothermia:
    label: Hypothermia
    means: Said to be hypothermic, or very cold after exposure.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_fluids]
    phrases: [hypothermic]
    codes: {icd10cm: [P80, R68.0, T68], snomed: [386689009]}
  heat_illness:
    label: Heat illness
    means: Unwell after exposure to heat.
    implies: [complaint, usual_labs, usual_iv_fluids]
    codes: {icd10cm: [T67.0, T67.1, T67.2, T67.3, T67.4, T67.5]}
  sepsis_signs:
    label: Signs of sepsis
    means: Called septic or toxic-looking, or an infection with signs that the whole body is failing.
    implies: [complaint, usual_labs, usual_xray, usual_iv_fluids, usual_iv_medication]
    phrases: [sepsis, urosepsis, toxic-appearing]
    codes: {icd10cm: [A39.2, A39.4, A40, A41, O85, P36, R65.2, R65.21], snomed: [91302008, 76571007]}
  looks_very_ill:
    label: Looks very ill
    means: The nurse describes the patient as very unwell or ill-appearing. "Well-appearing" and "playful" deny it.
    implies: [complaint, usual_labs, usual_iv_fluids]
  petechial_rash:
    label: Petechial or purpuric rash
    means: Spots that do not blanch.
    implies: [rash, complaint, usual_labs, usual_iv_medication]
    phrases: [petechial rash, purpuric rash, non-blanching rash]
    codes: {icd10cm: [D69.0, D69.2]}
  dka_signs:
    label: Signs of ketoacidosis
    means: High sugar or diabetes with vomiting, deep breathing, fruity breath or ketones.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    phrases: [DKA, ketoacidosis, Kussmaul]
    codes: {icd10cm: [E10.1, E11.1, E13.1], snomed: [420422005]}
  hyperglycemia:
    label: High blood sugar
    means: Sugar said to be high, or marked thirst with much urine.
    implies: [complaint, usual_labs, usual_iv_fluids]
    codes: {icd10cm: [E10.65, E11.0, E11.65, E13.65, R73.9], snomed: [80394007]}
  electrolyte_disturbance:
    label: Dangerous laboratory result
    means: A critical potassium, sodium, calcium, hemoglobin, platelet count, INR, lactate or the like.
    implies: [complaint, usual_labs, usual_ecg]
    codes: {flags: [LL, HH, AA]}
  missed_dialysis:
    label: Missed dialysis
    means: Missed or could not have dialysis.
    implies: [dialysis, complaint, usual_labs, usual_ecg, usual_consult]
    phrases: [missed dialysis]
    codes: {icd10cm: [Z91.15]}
  sickle_cell_crisis:
    label: Sickle cell crisis
    means: Pain in a patient with sickle cell disease.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    phrases: [sickle cell crisis, vaso-occlusive crisis]
    codes: {icd10cm: [D57.0, D57.21, D57.41, D57.43, D57.45, D57.81], snomed: [417425009]}
  cancer_pain:
    label: Cancer pain
    means: Uncontrolled pain from cancer.
    implies: [complaint, usual_labs, usual_iv_medication]
    codes: {icd10cm: [G89.3]}
  allergic_reaction:
    label: Allergic reaction
    means: Hives, itching or swelling after an exposure. A listed allergy is not this.
    implies: [complaint, usual_im_medication]
    codes: {icd10cm: [L50.0, T78.40]}
  epinephrine_given:
    label: Epinephrine already given
    means: An auto-injector or injection was used for this reaction.
    implies: [complaint, usual_iv_medication]
    phrases: [used EpiPen, EpiPen given, epinephrine given]
  rash:
    label: Rash
    means: Any rash, itch or minor skin lesion.
    implies: [complaint]
    codes: {icd10cm: [B09, L20, L22, L23, L24, L25, L29.9, L30.9, L50, R21], snomed: [271807003]}
  skin_infection:
    label: Skin infection
    means: Spreading redness, warmth, streaks or pus from skin or a wound.
    implies: [complaint, usual_labs, usual_iv_medication]
    codes: {icd10cm: [A46, L03, L08.9], snomed: [128045006]}
  abscess:
    label: Abscess
    means: A boil or collection that may need draining.
    implies: [complaint, usual_simple_procedure]
    codes: {icd10cm: [L02, L05.0]}
  insect_bite:
    label: Insect bite or sting
    means: Also a tick.
    implies: [complaint]
    codes: {icd10cm: [T63.44, T63.45, T63.46, W57]}
  poor_feeding:
    label: Poor feeding or appetite
    means: Eating or feeding less than usual.
    implies: [complaint, usual_labs]
    codes: {icd10cm: [P92.9, R63.0, R63.30], snomed: [79890006]}
  fussy_child:
    label: Fussy child
    means: Irritable or crying more, but can be comforted.
    implies: [complaint]
    codes: {icd10cm: [R68.11, R68.12]}
  inconsolable_child:
    label: Inconsolable or withdrawn child
    means: Cannot be comforted, has a weak or high-pitched cry or a bulging fontanel, or does not engage.
    implies: [complaint, usual_labs, usual_iv_fluids]
    phrases: [bulging fontanel, bulging fontanelle]
  infant_apnea_episode:
    label: Infant stopped breathing or went blue
    means: A spell that has now passed.
    implies: [complaint, usual_labs, usual_ecg, usual_consult]
    codes: {icd10cm: [R68.13]}
