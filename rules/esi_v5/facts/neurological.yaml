# Brain and nerves.
reader: findings
facts:
  altered_mental_status:
    label: Altered mental status
    means: Confused, disoriented, lethargic, drowsy, hard to wake or not acting like themselves. "Alert and oriented" and "acting normally" deny it.
    implies: [altered_mentation, complaint, usual_labs, usual_ct]
    phrases: [altered mental status, disoriented, delirious]
    codes:
      icd10cm: [F05, G93.40, G93.41, R40.0, R40.1, R41.0, R41.82]
      snomed: [419284004, 2776000, 40917007]
  altered_mentation:
    label: Altered mentation
    means: The flag that any altered mental status raises.
    implies: [complaint, usual_labs, usual_ct]
  baseline_mental_status:
    label: Mental status is the patient's usual
    means: Confusion or low responsiveness is said to be unchanged from baseline.
    superseded_by: [altered_mental_status]
  stroke_symptoms:
    label: Signs of stroke
    means: New facial droop, speech difficulty, one-sided weakness or numbness, sudden loss of balance, or a transient attack today.
    implies: [complaint, usual_labs, usual_ecg, usual_ct, usual_consult]
    phrases: [facial droop, aphasia, hemiparesis, code stroke, stroke alert]
    codes:
      icd10cm: [G45.0, G45.1, G45.8, G45.9, I60, I61, I63, R29.810, R47.01, R47.81]
      snomed: [230690007, 422504002, 266257000, 274100004, 21454007]
  headache:
    label: Headache
    means: Any headache or migraine.
    implies: [complaint, usual_iv_medication]
    phrases: [headache]
    codes: {icd10cm: [G43, G44, R51], snomed: [25064002, 37796009]}
  thunderclap_headache:
    label: Thunderclap headache
    means: Sudden and severe, or the worst ever.
    implies: [headache, complaint, usual_labs, usual_ct]
    phrases: [thunderclap, worst headache]
    codes: {icd10cm: [G44.53], snomed: [95660002]}
  neck_stiffness:
    label: Stiff neck
    means: Neck stiffness or rigidity with illness, or stated concern for meningitis.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [nuchal rigidity, meningismus]
    codes: {icd10cm: [A39.0, A87, G00, G03.9, R29.1], snomed: [7180009]}
  seizure:
    label: Seizure that has ended
    means: A seizure that belongs to this visit and has stopped.
    implies: [complaint, usual_labs, usual_iv_medication]
    codes: {icd10cm: [O15.0, O15.2, R56, R56.0], snomed: [91175000]}
  post_ictal:
    label: Post-ictal
    means: Still drowsy or confused after a seizure.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [postictal, post-ictal, post ictal]
  seizure_disorder:
    label: Known seizure disorder
    means: Epilepsy, or takes medicine for seizures.
    codes: {icd10cm: [G40], snomed: [84757009], names: [epilepsy]}
  syncope:
    label: Fainting or near-fainting
    means: Passed out, collapsed or nearly did, and is awake now. Not from a blow to the head.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [syncope, syncopal, fainted]
    codes: {icd10cm: [R55, T67.1], snomed: [271594007]}
  dizziness:
    label: Dizziness
    means: Light-headedness or vertigo.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [dizziness, dizzy]
    codes: {icd10cm: [H81.1, H81.3, H81.4, R42], snomed: [404640003, 399153001]}
  weakness:
    label: General weakness
    means: Weakness, marked fatigue or malaise, unable to get up.
    implies: [complaint, usual_labs, usual_ecg]
    codes: {icd10cm: [M62.81, R53.1, R53.81, R53.83], snomed: [13791008, 84229001]}
  numbness:
    label: Numbness or tingling
    means: Any altered sensation that is not a sign of stroke.
    implies: [complaint, usual_labs]
    codes: {icd10cm: [R20.0, R20.1, R20.2], snomed: [44077006, 91019004]}
  spinal_cord_signs:
    label: Signs of spinal cord compression
    means: Back or neck pain or injury with new limb weakness, saddle numbness or loss of bladder or bowel control.
    implies: [complaint, usual_mri, usual_consult]
    phrases: [cauda equina, saddle anesthesia]
    codes: {icd10cm: [G06.1, G83.4, G95.2, S14.1, S24.1, S34.1, S34.3], snomed: [192970008, 71286001]}
