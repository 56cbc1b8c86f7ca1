# Urinary, genital and obstetric.
reader: findings
facts:
  urinary_symptoms:
    label: Urinary symptoms
    means: Burning, frequency, urgency, or cloudy, foul or bloody urine.
    implies: [complaint, usual_labs]
    codes: {icd10cm: [N30.0, N39.0, R30, R31.0, R31.9, R35.0, R39.15], snomed: [49650001, 68566005]}
  urinary_retention:
    label: Acute urinary retention
    means: Cannot pass urine, with a full bladder.
    implies: [complaint, usual_labs, usual_simple_procedure]
    phrases: [urinary retention]
    codes: {icd10cm: [R33], snomed: [267064002]}
  flank_pain:
    label: Flank pain
    means: Pain in the flank or over a kidney.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [flank pain]
    codes: {icd10cm: [R10.A], snomed: [247355005]}
  renal_colic:
    label: Renal colic
    means: Flank pain in waves or spreading to the groin, or like an earlier stone.
    implies: [flank_pain, complaint, usual_iv_fluids, usual_iv_medication]
    phrases: [renal colic, ureteric colic]
    codes: {icd10cm: [N13.2, N20.1, N23], snomed: [7093002]}
  testicular_pain:
    label: Testicular or scrotal pain
    means: Pain or acute swelling of a testicle or the scrotum.
    implies: [complaint, usual_labs, usual_ultrasound]
    phrases: [testicular pain, scrotal pain, testicular torsion]
    codes: {icd10cm: [N44.0, N45, N50.81, N50.82], snomed: [81996005]}
  priapism:
    label: Priapism
    means: An erection that will not go down.
    implies: [complaint, usual_simple_procedure, usual_consult]
    phrases: [priapism]
    codes: {icd10cm: [N48.3], snomed: [6273006]}
  genital_complaint:
    label: Genital discharge, sore or itch
    means: Also a request for a test for sexually transmitted infection.
    implies: [complaint, usual_labs]
    codes: {icd10cm: [A60.0, B37.3, L29.2, N76.0, R36.9, Z11.3]}
  ovarian_torsion:
    label: Signs of ovarian torsion
    means: Sudden severe one-sided pelvic pain in a patient with ovaries, or suspected torsion.
    implies: [complaint, usual_labs, usual_ultrasound, usual_consult]
    phrases: [ovarian torsion]
    codes: {icd10cm: [N83.5]}
  ectopic_pregnancy:
    label: Signs of ectopic pregnancy
    means: Suspected ectopic, or early or possible pregnancy with one-sided or shoulder-tip pain or faintness.
    implies: [complaint, usual_labs, usual_ultrasound, usual_consult]
    phrases: [ectopic pregnancy]
    codes: {icd10cm: [O00], snomed: [34801009]}
  vaginal_bleeding:
    label: Vaginal bleeding
    means: Spotting or bleeding.
    arises_in: may_have_ovaries
    implies: [complaint, usual_labs, usual_ultrasound]
    phrases: [vaginal bleeding]
    codes: {icd10cm: [N93, N95.0, O20, O26.85, O46], snomed: [289530006]}
  heavy_vaginal_bleeding:
    label: Heavy vaginal bleeding
    means: A pad an hour, large clots, or bright red and not slowing.
    arises_in: may_have_ovaries
    implies: [vaginal_bleeding, complaint, usual_iv_fluids]
    phrases: [heavy vaginal bleeding, postpartum hemorrhage]
    codes: {icd10cm: [O72], snomed: [47821001]}
  pregnant:
    label: Pregnant
    means: Pregnant now, or a positive test.
    arises_in: could_be_pregnant
    codes:
      icd10cm: [O00, O09, O13, O14.00, O14.02, O14.03, O14.10, O14.12, O14.13, O14.90, O14.92, O14.93, O15.0,
        O20, O21, O23, O26.85, O30, O36, O36.81, O42, O44, O45, O46, O47, O48, O60.0, Z32.01, Z33.1, Z34, Z3A]
      snomed: [77386006, 72892002]
      names: [pregnancy, weeks gestation]
  late_period:
    label: Late period
    means: A late or missed period, a last period over five weeks ago, or might be pregnant.
    arises_in: could_be_pregnant
    implies: [complaint, usual_labs]
  postpartum:
    label: Postpartum
    means: Gave birth within six weeks, or is called postpartum. Said of the mother.
    arises_in: could_be_pregnant
    codes: {icd10cm: [O14.05, O14.15, O14.95, O15.2, O72, O85, O86, Z39], snomed: [47821001], names: [postpartum]}
  pregnancy_loss:
    label: Pregnancy loss
    means: Miscarrying, or passing tissue.
    implies: [complaint, usual_labs, usual_ultrasound]
    phrases: [miscarrying]
    codes: {icd10cm: [O02.1, O03], snomed: [17369002]}
  labor:
    label: In labor
    means: Contractions, waters broken, or an urge to push.
    implies: [complaint, usual_labs, usual_consult]
    phrases: [in active labor, in active labour]
    codes: {icd10cm: [O42, O60.0]}
