# Urinary, genital and obstetric.
reader: findings
facts:
  urinary_symptoms:
    label: Urinary symptoms
    means: Burning, frequency, urgency, or cloudy, foul or bloody urine.
    implies: [complaint, usual_labs]
  urinary_retention:
    label: Acute urinary retention
    means: Cannot pass urine, with a full bladder.
    implies: [complaint, usual_labs, usual_simple_procedure]
    phrases: [urinary retention]
  flank_pain:
    label: Flank pain
    means: Pain in the flank or over a kidney.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [flank pain]
  renal_colic:
    label: Renal colic
    means: Flank pain in waves or spreading to the groin, or like an earlier stone.
    implies: [flank_pain, complaint, usual_iv_fluids, usual_iv_medication]
    phrases: [renal colic, ureteric colic]
  testicular_pain:
    label: Testicular or scrotal pain
    means: Pain or acute swelling of a testicle or the scrotum.
    implies: [complaint, usual_labs, usual_ultrasound]
    phrases: [testicular pain, scrotal pain, testicular torsion]
  priapism:
    label: Priapism
    means: An erection that will not go down.
    implies: [complaint, usual_simple_procedure, usual_consult]
    phrases: [priapism]
  genital_complaint:
    label: Genital discharge, sore or itch
    means: Also a request for a test for sexually transmitted infection.
    implies: [complaint, usual_labs]
  ovarian_torsion:
    label: Signs of ovarian torsion
    means: Sudden severe one-sided pelvic pain in a patient with ovaries, or suspected torsion.
    implies: [complaint, usual_labs, usual_ultrasound, usual_consult]
    phrases: [ovarian torsion]
  ectopic_pregnancy:
    label: Signs of ectopic pregnancy
    means: Suspected ectopic, or early or possible pregnancy with one-sided or shoulder-tip pain or faintness.
    implies: [complaint, usual_labs, usual_ultrasound, usual_consult]
    phrases: [ectopic pregnancy]
  vaginal_bleeding:
    label: Vaginal bleeding
    means: Spotting or bleeding.
    implies: [complaint, usual_labs, usual_ultrasound]
    phrases: [vaginal bleeding]
  heavy_vaginal_bleeding:
    label: Heavy vaginal bleeding
    means: A pad an hour, large clots, or bright red and not slowing.
    implies: [vaginal_bleeding, complaint, usual_iv_fluids]
    phrases: [heavy vaginal bleeding, postpartum hemorrhage]
  pregnant:
    label: Pregnant
    means: Pregnant now, or a positive test.
  late_period:
    label: Late period
    means: A late or missed period, a last period over five weeks ago, or might be pregnant.
    implies: [complaint, usual_labs]
  postpartum:
    label: Postpartum
    means: Gave birth within six weeks, or is called postpartum. Said of the mother.
  pregnancy_loss:
    label: Pregnancy loss
    means: Miscarrying, or passing tissue.
    implies: [complaint, usual_labs, usual_ultrasound]
    phrases: [miscarrying]
  labor:
    label: In labor
    means: Contractions, waters broken, or an urge to push.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [in active labor, in active labour]
