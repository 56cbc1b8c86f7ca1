# Findings that call for a lifesaving intervention.
reader: findings
facts:
  needs_immediate_airway:
    label: Needs airway or breathing support now
    means: Being bagged, on emergency CPAP or BiPAP, about to be intubated, or not protecting the airway. Oxygen by mask or cannula is not this.
    implies: [complaint, usual_labs, usual_xray]
    phrases: [being bagged, bag-valve-mask, bag-mask ventilation, not protecting airway]
  needs_immediate_iv_resuscitation:
    label: Needs fluid or blood resuscitation now
    means: Stated shock, profound hypotension, no obtainable pressure, pressors, or blood or pressure-bagged fluid running.
    implies: [complaint, usual_labs, usual_iv_fluids]
    phrases: [septic shock, hemorrhagic shock, cardiogenic shock, hypovolemic shock, massive transfusion]
    codes: {icd10cm: [R57, R65.21, T79.4], snomed: [27942005, 76571007, 89138009, 39419009]}
  lifesaving_intervention:
    label: Needs another lifesaving intervention now
    means: Defibrillation, cardioversion, pacing, chest decompression, intraosseous access, or a rescue drug (naloxone, adenosine, atropine, dextrose) needed now. Not one that has already worked.
    implies: [complaint, usual_labs, usual_iv_medication]
    phrases: [needle decompression, transcutaneous pacing, pericardiocentesis]
  cardiac_arrest:
    label: Cardiac arrest
    means: No pulse, CPR, shocks delivered, vital signs absent, pulse just regained, or arrest imminent, in any words.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_medication]
    phrases: [cardiac arrest, CPR in progress, asystole, ventricular fibrillation, vital signs absent, ROSC]
    codes: {icd10cm: [I46, I49.01, P29.81], snomed: [410429000, 71908006]}
  apnea:
    label: Not breathing
    means: Apnea now, agonal or gasping breaths, respiratory arrest. Not sleep apnea.
    implies: [complaint, usual_labs, usual_xray]
    phrases: [respiratory arrest, apneic, apnoeic, agonal]
    codes: {icd10cm: [P28.81, R09.2], snomed: [87317003]}
  intubated:
    label: Intubated
    means: A tracheal tube or supraglottic airway is in place.
    implies: [complaint, usual_labs, usual_xray]
    phrases: [intubated]
  airway_obstruction:
    label: Blocked airway
    means: Choking now, cannot move air, or cannot clear blood or vomit from the airway.
    implies: [complaint, usual_xray, usual_consult]
    phrases: [airway obstruction, obstructed airway]
    codes: {icd10cm: [T17.200, T17.220, T17.290, T17.300, T17.320, T17.390, T17.400, T17.420, T17.490]}
  unresponsive:
    label: Unresponsive
    means: Unconscious now, obtunded, responds only to pain, or acutely mute and not following commands.
    implies: [altered_mental_status, complaint, usual_labs, usual_ct]
    phrases: [found unresponsive, is unresponsive, obtunded, comatose, unarousable, unrousable]
    codes: {icd10cm: [R40.20, R40.2A], snomed: [371632003]}
  severe_respiratory_distress:
    label: Severe respiratory distress
    means: 'Failing breathing: single words or none, tiring, silent chest, blue, fighting for air.'
    implies: [respiratory_distress, complaint, usual_labs, usual_xray]
    phrases: [severe respiratory distress, silent chest]
    codes: {icd10cm: [J80, J96.0, J96.2], snomed: [65710008]}
  hypoperfusion:
    label: Signs of poor perfusion
    means: Cool, clammy, mottled, grey or ashen skin, thready pulse, slow capillary refill of the whole body.
    implies: [complaint, usual_labs, usual_ecg, usual_iv_fluids]
    phrases: [thready pulse, poorly perfused]
  active_seizure:
    label: Seizure in progress
    means: Convulsing now, or repeated seizures without waking.
    implies: [complaint, usual_labs, usual_iv_medication]
    phrases: [actively seizing, still seizing, status epilepticus]
    codes:
      icd10cm: [G40.001, G40.011, G40.101, G40.111, G40.201, G40.211, G40.301, G40.311, G40.401, G40.411,
        G40.501, G40.801, G40.803, G40.901, G40.911]
      snomed: [230456007]
  anaphylaxis:
    label: Anaphylaxis
    means: Called anaphylaxis, or a current allergic reaction with throat closing, wheeze, breathlessness or faintness.
    implies: [allergic_reaction, complaint, usual_iv_fluids, usual_im_medication]
    phrases: [anaphylactic shock, in anaphylaxis]
    codes: {icd10cm: [T78.0, T78.2, T80.5, T88.6], snomed: [39579001]}
  flaccid_infant:
    label: Flaccid infant
    means: A limp or floppy baby or small child.
    implies: [complaint, usual_labs, usual_iv_fluids]
    phrases: [floppy baby, floppy infant, flaccid infant]
  active_hemorrhage:
    label: Major bleeding, not controlled
    means: Spurting or pouring blood, bleeding through pressure, a tourniquet, or vomiting large amounts of blood now. Oozing and controlled bleeding are not this.
    implies: [complaint, usual_labs, usual_iv_fluids]
    phrases: [exsanguinating, uncontrolled hemorrhage, uncontrolled bleeding, spurting blood]
  hypoglycemia:
    label: Hypoglycemia, stated in words
    means: Blood sugar said to be low now, or a meter reading LO.
    implies: [complaint, usual_labs, usual_iv_medication]
    codes: {icd10cm: [E10.64, E11.64, E13.64, E15, E16.0, E16.1, E16.2], snomed: [302866003]}
