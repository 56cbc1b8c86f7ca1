# Findings that call for a lifesaving intervention.
reader: findings
facts:
  needs_immediate_airway:
    label: Needs airway or breathing support now
    means: Being bagged, on emergency CPAP or BiPAP, about to be intubated, or not protecting the airway. Oxygen by mask or cannula is not this.
  needs_immediate_iv_resuscitation:
    label: Needs fluid or blood resuscitation now
    means: Stated shock, profound hypotension, no obtainable pressure, pressors, or blood or pressure-bagged fluid running.
  lifesaving_intervention:
    label: Needs another lifesaving intervention now
    means: Defibrillation, cardioversion, pacing, chest decompression, intraosseous access, or a rescue drug (naloxone, adenosine, atropine, dextrose) needed now. Not one that has already worked.
  cardiac_arrest:
    label: Cardiac arrest
    means: No pulse, CPR, shocks delivered, vital signs absent, pulse just regained, or arrest imminent, in any words.
  apnea:
    label: Not breathing
    means: Apnea now, agonal or gasping breaths, respiratory arrest. Not sleep apnea.
  intubated:
    label: Intubated
    means: A tracheal tube or supraglottic airway is in place.
  airway_obstruction:
    label: Blocked airway
    means: Choking now, cannot move air, or cannot clear blood or vomit from the airway.
  unresponsive:
    label: Unresponsive
    means: Unconscious now, obtunded, responds only to pain, or acutely mute and not following commands.
    implies: [altered_mental_status]
  severe_respiratory_distress:
    label: Severe respiratory distress
    means: 'Failing breathing: single words or none, tiring, silent chest, blue, fighting for air.'
    implies: [respiratory_distress]
  hypoperfusion:
    label: Signs of poor perfusion
    means: Cool, clammy, mottled, grey or ashen skin, thready pulse, slow capillary refill of the whole body.
  active_seizure:
    label: Seizure in progress
    means: Convulsing now, or repeated seizures without waking.
  anaphylaxis:
    label: Anaphylaxis
    means: Called anaphylaxis, or a current allergic reaction with throat closing, wheeze, breathlessness or faintness.
    implies: [allergic_reaction]
  flaccid_infant:
    label: Flaccid infant
    means: A limp or floppy baby or small child.
  active_hemorrhage:
    label: Major bleeding, not controlled
    means: Spurting or pouring blood, bleeding through pressure, a tourniquet, or vomiting large amounts of blood now. Oozing and controlled bleeding are not this.
  hypoglycemia:
    label: Hypoglycemia, stated in words
    means: Blood sugar said to be low now, or a meter reading LO.
