# Infection, metabolism and skin.
reader: findings
facts:
  fever:
    label: Fever
    means: Fever in words, or measured before arrival, in this illness. "Afebrile" denies it.
  chills:
    label: Chills or rigors
    means: Chills, shaking or rigors.
  hypothermia:
    label: Hypothermia
    means: Said to be hypothermic, or very cold after exposure.
  heat_illness:
    label: Heat illness
    means: Unwell after exposure to heat.
  sepsis_signs:
    label: Signs of sepsis
    means: Called septic or toxic-looking, or an infection with signs that the whole body is failing.
  looks_very_ill:
    label: Looks very ill
    means: The nurse describes the patient as very unwell or ill-appearing. "Well-appearing" and "playful" deny it.
  petechial_rash:
    label: Petechial or purpuric rash
    means: Spots that do not blanch.
    implies: [rash]
  dka_signs:
    label: Signs of ketoacidosis
    means: High sugar or diabetes with vomiting, deep breathing, fruity breath or ketones.
  hyperglycemia:
    label: High blood sugar
    means: Sugar said to be high, or marked thirst with much urine.
  electrolyte_disturbance:
    label: Dangerous laboratory result
    means: Sent in for a critical potassium, sodium, calcium, hemoglobin or the like.
  missed_dialysis:
    label: Missed dialysis
    means: Missed or could not have dialysis.
    implies: [dialysis]
  sickle_cell_crisis:
    label: Sickle cell crisis
    means: Pain in a patient with sickle cell disease.
  cancer_pain:
    label: Cancer pain
    means: Uncontrolled pain from cancer.
  allergic_reaction:
    label: Allergic reaction
    means: Hives, itching or swelling after an exposure. A listed allergy is not this.
  epinephrine_given:
    label: Epinephrine already given
    means: An auto-injector or injection was used for this reaction.
  rash:
    label: Rash
    means: Any rash, itch, sunburn or minor skin lesion.
  skin_infection:
    label: Skin infection
    means: Spreading redness, warmth, streaks or pus from skin or a wound.
  abscess:
    label: Abscess
    means: A boil or collection that may need draining, an ingrown nail among them.
  insect_bite:
    label: Insect bite or sting
    means: Also a tick.
  poor_feeding:
    label: Poor feeding or appetite
    means: Eating or feeding less than usual.
  fussy_child:
    label: Fussy child
    means: Irritable or crying more, but can be comforted.
  inconsolable_child:
    label: Inconsolable or withdrawn child
    means: Cannot be comforted, has a weak or high-pitched cry or a bulging fontanel, or does not engage.
  infant_apnea_episode:
    label: Infant stopped breathing or went blue
    means: A spell that has now passed.
