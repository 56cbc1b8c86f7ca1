# Behavioral health, violence and exposure.
reader: findings
facts:
  suicidal_ideation:
    label: Suicidal thoughts or self-harm
    means: Thoughts, a plan, an attempt or deliberate self-injury, in any words.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [suicidal, suicide attempt, kill myself, kill himself, kill herself]
    codes:
      icd10cm: [R45.851, R45.88, T14.91, T38.3X2, T39.012, T39.1X2, T39.312, T40.1X2, T40.2X2, T40.412,
        T40.602, T42.4X2, T43.012, T43.222, T44.7X2, T46.1X2, T50.902, X71, X72, X73, X74, X75, X76, X77, X78,
        X79, X80, X81, X82, X83]
      snomed: [6471006, 82313006]
  homicidal:
    label: Homicidal thoughts
    means: Wants or threatens to harm others.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [homicidal]
    codes: {icd10cm: [R45.850], snomed: [225450009]}
  psychotic:
    label: Psychosis
    means: Hallucinations, delusions, paranoia or disorganised behavior.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [psychosis, hallucinating, hearing voices]
    codes:
      icd10cm: [F22, F23, F28, F29, F30.2, F31.2, F32.3, F33.3, R44.0, R44.1, R44.3]
      snomed: [69322001, 7011001]
  violent:
    label: Violent or agitated
    means: Combative, threatening, severely agitated, in an outburst, or endangering the surroundings.
    implies: [complaint, usual_labs, usual_im_medication, usual_consult]
    phrases: [combative]
    codes: {icd10cm: [R45.6]}
  mania:
    label: Mania
    means: 'Manic now: sleepless, pressured, grandiose.'
    implies: [complaint, usual_labs, usual_consult]
    codes: {icd10cm: [F30.1, F30.2, F30.9, F31.1, F31.2]}
  elopement_risk:
    label: May abscond
    means: A behavioral-health patient who is trying to leave or is held involuntarily.
    implies: [complaint, usual_consult]
  anxiety:
    label: Anxiety
    means: Anxious, panicky or unable to sleep.
    implies: [complaint]
    codes: {icd10cm: [F41, G47.00, R45.0], snomed: [48694002]}
  depressed_mood:
    label: Low mood
    means: Depressed, or asks for mental-health help.
    implies: [complaint, usual_labs, usual_consult]
    codes:
      icd10cm: [F32.0, F32.1, F32.2, F32.3, F32.9, F32.A, F33.0, F33.1, F33.2, F33.3, F33.9, F43.21]
      snomed: [366979004]
  severe_emotional_distress:
    label: Severe emotional distress
    means: Distraught, or in acute grief.
    implies: [complaint, usual_consult]
  sexual_assault:
    label: Sexual assault
    means: Belongs to this visit.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [sexual assault, sexually assaulted, raped]
    codes: {icd10cm: [T74.2, T74.22, T76.2, T76.22, Z04.41, Z04.42]}
  domestic_violence:
    label: Domestic violence
    means: Hurt or threatened by a partner or carer.
    implies: [complaint, usual_consult]
    phrases: [domestic violence, intimate partner violence]
    codes: {icd10cm: [T74.11, T76.11]}
  suspected_child_abuse:
    label: Suspected child abuse
    means: Stated concern, or injuries that do not fit the story or the child's age.
    implies: [complaint, usual_xray, usual_consult]
    phrases: [child abuse, non-accidental trauma]
    codes: {icd10cm: [T74.02, T74.12, T74.22, T74.4, T74.92, T76.02, T76.12, T76.22, T76.92, Z04.72]}
  toxic_ingestion:
    label: Toxic ingestion or overdose
    means: Took or may have taken a poison or too much of a drug; a venomous bite or sting.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [overdose, overdosed, toxic ingestion]
    codes:
      icd10cm: [T38.3X1, T38.3X2, T38.3X4, T39.011, T39.012, T39.014, T39.1X1, T39.1X2, T39.1X4, T39.311,
        T39.312, T39.314, T40.1X1, T40.1X2, T40.1X4, T40.2X1, T40.2X2, T40.2X4, T40.411, T40.412, T40.414,
        T40.601, T40.602, T40.604, T42.4X1, T42.4X2, T42.4X4, T43.011, T43.012, T43.014, T43.221, T43.222,
        T43.224, T44.7X1, T44.7X2, T44.7X4, T46.1X1, T46.1X2, T46.1X4, T50.901, T50.902, T50.904, T51.1,
        T51.2, T52, T54, T60, T62.0, T63.0]
      snomed: [55680006, 75478009]
  intoxication:
    label: Intoxication
    means: Drunk or high.
    implies: [complaint, usual_labs, usual_iv_fluids]
    codes:
      icd10cm: [F10.12, F10.22, F10.92, F11.12, F11.22, F11.92, F12.12, F12.92, F14.12, F14.92, F15.12,
        F15.92, F19.12, F19.92]
      snomed: [25702006]
  withdrawal:
    label: Withdrawal
    means: Withdrawing from alcohol or drugs, or asks for detoxification.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
    codes:
      icd10cm: [F10.13, F10.23, F10.93, F11.13, F11.23, F11.93, F13.13, F13.23, F13.93, F19.23, F19.93]
      snomed: [191480000]
  occupational_needlestick:
    label: Needlestick in a health worker
    means: A sharps injury or blood splash at work.
    implies: [complaint, usual_labs]
    phrases: [needlestick injury, sharps injury]
