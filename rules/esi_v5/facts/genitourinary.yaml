# Urinary, genital and obstetric.
reader: findings
facts:
  urinary_symptoms:
    label: Urinary symptoms
    means: Burning, frequency, urgency, or cloudy, foul or bloody urine.
  urinary_retention:
    label: Acute urinary retention
    means: Cannot pass urine, with a full bladder.
  flank_pain:
    label: Flank pain
    means: Pain in the flank or over a kidney.
  renal_colic:
    label: Renal colic
    means: Flank pain in waves or spreading to the groin, or like an earlier stone.
    implies: [flank_pain]
  testicular_pain:
    label: Testicular or scrotal pain
    means: Pain or acute swelling of a testicle or the scrotum.
  priapism:
    label: Priapism
    means: An erection that will not go down.
  genital_complaint:
    label: Genital discharge, sore or itch
    means: Also a request for a test for sexually transmitted infection.
  ovarian_torsion:
    label: Signs of ovarian torsion
    means: Sudden severe one-sided pelvic pain in a patient with ovaries, or suspected torsion.
  ectopic_pregnancy:
    label: Signs of ectopic pregnancy
    means: Suspected ectopic, or early or possible pregnancy with one-sided or shoulder-tip pain or faintness.
  vaginal_bleeding:
    label: Vaginal bleeding
    means: Spotting or bleeding.
  heavy_vaginal_bleeding:
    label: Heavy vaginal bleeding
    means: A pad an hour, large clots, or bright red and not slowing.
    implies: [vaginal_bleeding]
  pregnant:
    label: Pregnant
    means: Pregnant now, or a positive test.
  late_period:
    label: Late period
    means: A late or missed period, a last period over five weeks ago, or might be pregnant.
  postpartum:
    label: Postpartum
    means: Gave birth within six weeks, or is called postpartum. Said of the mother.
  pregnancy_loss:
    label: Pregnancy loss
    means: Miscarrying, passing tissue, or no fetal movement.
  labor:
    label: In labor
    means: Contractions, waters broken, or an urge to push.
