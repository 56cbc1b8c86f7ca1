# Dangers that are seldom seen and must not be missed. `narrows` names the broader finding that a pack without this one gets.
reader: findings
facts:
  cardiac_device_problem:
    label: Problem with a heart pump or pacemaker
    means: An alarm, fault or infection of a ventricular assist device, or a pacemaker that is failing.
    implies: [complaint, usual_labs, usual_ecg, usual_consult]
    narrows: device_problem
    phrases: [LVAD alarm, LVAD alarms, LVAD alarming, pacemaker failure]
  adrenal_crisis_signs:
    label: Signs of adrenal crisis
    means: Addison's disease or dependence on steroids, with vomiting, collapse, acute illness or missed doses.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    narrows: other_complaint
    phrases: [adrenal crisis, Addisonian crisis]
  thyroid_emergency_signs:
    label: Signs of a thyroid emergency
    means: Thyroid disease with fever, agitation and a racing heart, or with cold and stupor.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_medication]
    narrows: other_complaint
    phrases: [thyroid storm, myxedema coma]
  drug_toxicity_signs:
    label: Signs of toxicity from a prescribed drug
    means: Serotonin or neuroleptic malignant syndrome, or toxicity from lithium, digoxin or the like, with no overdose.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_fluids]
    narrows: toxic_ingestion
    phrases: [serotonin syndrome, neuroleptic malignant syndrome, lithium toxicity, digoxin toxicity]
  severe_withdrawal:
    label: Severe withdrawal
    means: Delirium tremens, or withdrawal from alcohol or sedatives with hallucinations, a seizure or drenching sweats and gross tremor.
    implies: [withdrawal, complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    phrases: [delirium tremens]
  necrotizing_infection_signs:
    label: Signs of a necrotizing infection
    means: Skin that is infected and blackening, crackling, spreading by the hour or far more painful than it looks. Gangrene, Fournier's too.
    implies: [skin_infection, complaint, usual_labs, usual_ct, usual_iv_medication, usual_consult]
    narrows: sepsis_signs
    phrases: [necrotizing fasciitis, necrotising fasciitis, Fournier's, gas gangrene]
  severe_skin_reaction:
    label: Severe skin reaction
    means: Widespread blistering or peeling, or a drug rash with raw lips, mouth or eyes.
    implies: [rash, complaint, usual_labs, usual_iv_fluids, usual_consult]
    phrases: [Stevens-Johnson, toxic epidermal necrolysis]
  septic_joint_signs:
    label: Signs of an infected joint
    means: One hot, swollen joint that will not move, with fever or a prosthesis; a feverish child who will not bear weight.
    implies: [complaint, usual_labs, usual_xray, usual_consult]
    narrows: limb_pain
    phrases: [septic arthritis, septic joint]
  eye_emergency_signs:
    label: Signs of a disease that threatens sight
    means: Acute glaucoma, infection behind or inside the eye, an ulcer of the cornea, or giant cell arteritis.
    implies: [complaint, usual_iv_medication, usual_consult]
    narrows: vision_change
    phrases: [acute glaucoma, orbital cellulitis, endophthalmitis]
  raised_intracranial_pressure_signs:
    label: Signs of raised pressure in the skull
    means: A brain shunt or tumor with headache, vomiting or sleepiness; a blown pupil; papilledema.
    implies: [complaint, usual_labs, usual_ct, usual_consult]
    narrows: other_complaint
    phrases: [shunt malfunction, blown pupil]
  progressive_paralysis:
    label: Spreading paralysis
    means: Weakness that climbs the limbs or reaches swallowing or breathing, as in Guillain-Barré syndrome, myasthenic crisis or botulism.
    implies: [complaint, usual_labs, usual_consult]
    narrows: weakness
    phrases: [myasthenic crisis, ascending paralysis]
  bowel_obstruction_signs:
    label: Signs of blocked or strangulated bowel
    means: Vomiting with a swollen abdomen and no stool or wind, a painful hernia that will not go back, or intussusception.
    implies: [complaint, usual_labs, usual_ct, usual_iv_fluids, usual_consult]
    narrows: acute_abdomen_signs
    phrases: [strangulated hernia, incarcerated hernia, intussusception]
  bilious_vomiting:
    label: Green vomit
    means: Vomit that is green or called bilious.
    implies: [vomiting, complaint, usual_labs, usual_xray]
    phrases: [bilious vomiting, bilious emesis]
  cord_prolapse:
    label: Prolapsed cord or obstructed birth
    means: The cord or a limb of the baby is in or outside the vagina, or the baby is stuck.
    implies: [labor, complaint, usual_labs, usual_consult]
    phrases: [cord prolapse, prolapsed cord]
  reduced_fetal_movement:
    label: Reduced fetal movement
    means: The unborn baby moves less than usual, or not at all. "Baby is active" denies it.
    implies: [pregnant, complaint, usual_ultrasound, usual_consult]
    narrows: pregnancy_loss
    phrases: [decreased fetal movement, reduced fetal movement]
  strangulation:
    label: Strangulation or hanging
    means: Pressure on the neck by hands or a cord, however well the patient looks.
    implies: [complaint, usual_ct, usual_consult]
    narrows: high_energy_mechanism
    phrases: [strangled]
  high_pressure_injection:
    label: High-pressure injection injury
    means: Paint, grease, fuel or water was driven under the skin, however small the wound.
    implies: [complaint, usual_xray, usual_iv_medication, usual_consult]
    narrows: limb_injury
    phrases: [high-pressure injection]
  critical_result:
    label: Critical result from elsewhere
    means: Sent or called in for a dangerous scan, culture or marker, such as a bleed, a clot in the lung, free air, a positive blood culture or troponin.
    implies: [complaint, usual_labs, usual_consult]
    narrows: electrolyte_disturbance
  other_danger:
    label: Another threat to life, limb or organ
    means: A time-critical danger that no other finding names, such as decompression sickness, a hydrofluoric acid burn or a bleeding dialysis fistula.
    implies: [complaint, usual_labs, usual_consult]
    narrows: other_complaint
