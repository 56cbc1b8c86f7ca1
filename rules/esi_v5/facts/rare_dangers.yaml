# Dangers that are seldom seen and must not be missed. `narrows` names the broader finding that a pack without this one gets.
reader: findings
facts:
  cardiac_device_problem:
    label: Problem with a heart pump or pacemaker
    means: An alarm, fault or infection of a ventricular assist device, or a pacemaker that is failing.
    implies: [complaint, usual_labs, usual_ecg, usual_consult]
    narrows: device_problem
    phrases: [LVAD alarm, LVAD alarms, LVAD alarming, pacemaker failure]
    codes: {icd10cm: [T82.11, T82.12]}
  adrenal_crisis_signs:
    label: Signs of adrenal crisis
    means: Addison's disease or dependence on steroids, with vomiting, collapse, acute illness or missed doses.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    narrows: other_complaint
    phrases: [adrenal crisis, Addisonian crisis]
    codes: {icd10cm: [E27.2]}
  thyroid_emergency_signs:
    label: Signs of a thyroid emergency
    means: Thyroid disease with fever, agitation and a racing heart, or with cold and stupor.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_medication]
    narrows: other_complaint
    phrases: [thyroid storm, myxedema coma]
    codes: {icd10cm: [E03.5, E05.01, E05.11, E05.21, E05.31, E05.41, E05.81, E05.91], snomed: [29028009]}
  drug_toxicity_signs:
    label: Signs of toxicity from a prescribed drug
    means: Serotonin or neuroleptic malignant syndrome, or toxicity from lithium, digoxin or the like, with no overdose.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_fluids]
    narrows: toxic_ingestion
    phrases: [serotonin syndrome, neuroleptic malignant syndrome, lithium toxicity, digoxin toxicity]
    codes: {icd10cm: [G21.0, G90.81], snomed: [15244003, 371089000]}
  severe_withdrawal:
    label: Severe withdrawal
    means: Delirium tremens, or withdrawal from alcohol or sedatives with hallucinations, a seizure or drenching sweats and gross tremor.
    implies: [withdrawal, complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    phrases: [delirium tremens]
    codes:
      icd10cm: [F10.131, F10.132, F10.231, F10.232, F10.931, F10.932, F13.131, F13.231, F13.931]
      snomed: [8635005]
  necrotizing_infection_signs:
    label: Signs of a necrotizing infection
    means: Skin that is infected and blackening, crackling, spreading by the hour or far more painful than it looks. Gangrene, Fournier's too.
    implies: [skin_infection, complaint, usual_labs, usual_ct, usual_iv_medication, usual_consult]
    narrows: sepsis_signs
    phrases: [necrotizing fasciitis, necrotising fasciitis, Fournier's, gas gangrene]
    codes: {icd10cm: [A48.0, M72.6, N49.3, N76.82], snomed: [52486002]}
  severe_skin_reaction:
    label: Severe skin reaction
    means: Widespread blistering or peeling, or a drug rash with raw lips, mouth or eyes.
    implies: [rash, complaint, usual_labs, usual_iv_fluids, usual_consult]
    phrases: [Stevens-Johnson, toxic epidermal necrolysis]
    codes: {icd10cm: [L00, L51.1, L51.2, L51.3], snomed: [73442001]}
  septic_joint_signs:
    label: Signs of an infected joint
    means: One hot, swollen joint that will not move, with fever or a prosthesis; a feverish child who will not bear weight.
    implies: [complaint, usual_labs, usual_xray, usual_consult]
    narrows: limb_pain
    phrases: [septic arthritis, septic joint]
    codes: {icd10cm: [M00], snomed: [396234004]}
  eye_emergency_signs:
    label: Signs of a disease that threatens sight
    means: Acute glaucoma, infection behind or inside the eye, an ulcer of the cornea, or giant cell arteritis.
    implies: [complaint, usual_iv_medication, usual_consult]
    narrows: vision_change
    phrases: [acute glaucoma, orbital cellulitis, endophthalmitis]
    codes: {icd10cm: [H05.01, H16.0, H40.21, H44.0, M31.5, M31.6]}
  raised_intracranial_pressure_signs:
    label: Signs of raised pressure in the skull
    means: A brain shunt or tumor with headache, vomiting or sleepiness; a blown pupil; papilledema.
    implies: [complaint, usual_labs, usual_ct, usual_consult]
    narrows: other_complaint
    phrases: [shunt malfunction, blown pupil]
    codes: {icd10cm: [G93.5, G93.6, H47.11, T85.01]}
  progressive_paralysis:
    label: Spreading paralysis
    means: Weakness that climbs the limbs or reaches swallowing or breathing, as in Guillain-Barré syndrome, myasthenic crisis or botulism.
    implies: [complaint, usual_labs, usual_consult]
    narrows: weakness
    phrases: [myasthenic crisis, ascending paralysis]
    codes: {icd10cm: [A05.1, A48.5, G61.0, G70.01], snomed: [40956001]}
  bowel_obstruction_signs:
    label: Signs of blocked or strangulated bowel
    means: Vomiting with a swollen abdomen and no stool or wind, a painful hernia that will not go back, or intussusception.
    implies: [complaint, usual_labs, usual_ct, usual_iv_fluids, usual_consult]
    narrows: acute_abdomen_signs
    phrases: [strangulated hernia, incarcerated hernia, intussusception]
    codes:
      icd10cm: [K40.0, K40.1, K40.3, K40.4, K41.3, K41.4, K42.0, K42.1, K43.0, K43.1, K43.6, K43.7, K46.0,
        K46.1, K56.1, K56.2, K56.5, K56.6]
      snomed: [81060008, 49723003]
  bilious_vomiting:
    label: Green vomit
    means: Vomit that is green or called bilious.
    implies: [vomiting, complaint, usual_labs, usual_xray]
    phrases: [bilious vomiting, bilious emesis]
    codes: {icd10cm: [P92.01, R11.14]}
  cord_prolapse:
    label: Prolapsed cord or obstructed birth
    means: The cord or a limb of the baby is in or outside the vagina, or the baby is stuck.
    implies: [labor, complaint, usual_labs, usual_consult]
    phrases: [cord prolapse, prolapsed cord]
    codes: {icd10cm: [O66.0, O69.0]}
  reduced_fetal_movement:
    label: Reduced fetal movement
    means: The unborn baby moves less than usual, or not at all. "Baby is active" denies it.
    implies: [pregnant, complaint, usual_ultrasound, usual_consult]
    narrows: pregnancy_loss
    phrases: [decreased fetal movement, reduced fetal movement]
    codes: {icd10cm: [O36.81]}
  strangulation:
    label: Strangulation or hanging
    means: Pressure on the neck by hands or a cord, however well the patient looks.
    implies: [complaint, usual_ct, usual_consult]
    narrows: high_energy_mechanism
    phrases: [strangled]
    codes: {icd10cm: [T71.16]}
  high_pressure_injection:
    label: High-pressure injection injury
    means: Paint, grease, fuel or water was driven under the skin, however small the wound.
    implies: [complaint, usual_xray, usual_iv_medication, usual_consult]
    narrows: limb_injury
    phrases: [high-pressure injection]
    codes: {icd10cm: [T70.4]}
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
    codes:
      icd10cm: [I31.4, K22.3, O14.10, O14.12, O14.13, O14.15, O14.2, O45, S06.4, S06.5, S06.6, S22.5, T70.3,
        T88.3]
