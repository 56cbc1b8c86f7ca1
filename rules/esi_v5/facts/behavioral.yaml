# Behavioral health, violence and exposure.
reader: findings
facts:
  suicidal_ideation:
    label: Suicidal thoughts or self-harm
    means: Thoughts, a plan, an attempt or deliberate self-injury, in any words.
  homicidal:
    label: Homicidal thoughts
    means: Wants or threatens to harm others.
  psychotic:
    label: Psychosis
    means: Hallucinations, delusions, paranoia or disorganised behavior.
  violent:
    label: Violent or agitated
    means: Combative, threatening, severely agitated, or in an outburst.
  mania:
    label: Mania
    means: 'Manic now: sleepless, pressured, grandiose.'
  elopement_risk:
    label: May abscond
    means: A behavioral-health patient who is trying to leave or is held involuntarily.
  anxiety:
    label: Anxiety
    means: Anxious, panicky or unable to sleep.
  depressed_mood:
    label: Low mood
    means: Depressed, or asks for mental-health help.
  severe_emotional_distress:
    label: Severe emotional distress
    means: Distraught, or in acute grief.
  sexual_assault:
    label: Sexual assault
    means: Belongs to this visit.
  domestic_violence:
    label: Domestic violence
    means: Hurt or threatened by a partner or carer.
  suspected_child_abuse:
    label: Suspected child abuse
    means: Stated concern, or injuries that do not fit the story or the child's age.
  toxic_ingestion:
    label: Toxic ingestion or overdose
    means: Took or may have taken a poison or too much of a drug; a venomous snakebite.
  intoxication:
    label: Intoxication
    means: Drunk or high.
  withdrawal:
    label: Withdrawal
    means: Withdrawing from alcohol or drugs, or asks for detoxification.
  occupational_needlestick:
    label: Needlestick in a health worker
    means: A sharps injury or blood splash at work.
