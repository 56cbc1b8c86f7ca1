# Behavioral health, violence and exposure.
reader: findings
facts:
  suicidal_ideation:
    label: Suicidal thoughts or self-harm
    means: Thoughts, a plan, an attempt or deliberate self-injury, in any words.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [suicidal, suicide attempt, kill myself, kill himself, kill herself]
  homicidal:
    label: Homicidal thoughts
    means: Wants or threatens to harm others.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [homicidal]
  psychotic:
    label: Psychosis
    means: Hallucinations, delusions, paranoia or disorganised behavior.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [psychosis, hallucinating, hearing voices]
  violent:
    label: Violent or agitated
    means: Combative, threatening, severely agitated, or in an outburst.
    implies: [complaint, usual_labs, usual_im_medication, usual_consult]
    phrases: [combative]
  mania:
    label: Mania
    means: 'Manic now: sleepless, pressured, grandiose.'
    implies: [complaint, usual_labs, usual_consult]
  elopement_risk:
    label: May abscond
    means: A behavioral-health patient who is trying to leave or is held involuntarily.
    implies: [complaint, usual_consult]
  anxiety:
    label: Anxiety
    means: Anxious, panicky or unable to sleep.
    implies: [complaint]
  depressed_mood:
    label: Low mood
    means: Depressed, or asks for mental-health help.
    implies: [complaint, usual_labs, usual_consult]
  severe_emotional_distress:
    label: Severe emotional distress
    means: Distraught, or in acute grief.
    implies: [complaint, usual_consult]
  sexual_assault:
    label: Sexual assault
    means: Belongs to this visit.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [sexual assault, sexually assaulted, raped]
  domestic_violence:
    label: Domestic violence
    means: Hurt or threatened by a partner or carer.
    implies: [complaint, usual_consult]
    phrases: [domestic violence, intimate partner violence]
  suspected_child_abuse:
    label: Suspected child abuse
    means: Stated concern, or injuries that do not fit the story or the child's age.
    implies: [complaint, usual_xray, usual_consult]
    phrases: [child abuse, non-accidental trauma]
  toxic_ingestion:
    label: Toxic ingestion or overdose
    means: Took or may have taken a poison or too much of a drug; a venomous bite or sting.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [overdose, overdosed, toxic ingestion]
  intoxication:
    label: Intoxication
    means: Drunk or high.
    implies: [complaint, usual_labs, usual_iv_fluids]
  withdrawal:
    label: Withdrawal
    means: Withdrawing from alcohol or drugs, or asks for detoxification.
    implies: [complaint, usual_labs, usual_iv_fluids, usual_iv_medication]
  occupational_needlestick:
    label: Needlestick in a health worker
    means: A sharps injury or blood splash at work.
    implies: [complaint, usual_labs]
    phrases: [needlestick injury, sharps injury]
