# Brain and nerves.
reader: findings
facts:
  altered_mental_status:
    label: Altered mental status
    means: Confused, disoriented, lethargic, drowsy, hard to wake or not acting like themselves. "Alert and oriented" and "acting normally" deny it.
    implies: [altered_mentation, complaint, usual_labs, usual_ct]
    phrases: [altered mental status, disoriented, delirious]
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
  headache:
    label: Headache
    means: Any headache or migraine.
    implies: [complaint, usual_iv_medication]
    phrases: [headache]
  thunderclap_headache:
    label: Thunderclap headache
    means: Sudden and severe, or the worst ever.
    implies: [headache, complaint, usual_labs, usual_ct]
    phrases: [thunderclap, worst headache]
  neck_stiffness:
    label: Stiff neck
    means: Neck stiffness or rigidity with illness, or stated concern for meningitis.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [nuchal rigidity, meningismus]
  seizure:
    label: Seizure that has ended
    means: A seizure that belongs to this visit and has stopped.
    implies: [complaint, usual_labs, usual_iv_medication]
  post_ictal:
    label: Post-ictal
    means: Still drowsy or confused after a seizure.
    implies: [complaint, usual_labs, usual_ct]
    phrases: [postictal, post-ictal, post ictal]
  seizure_disorder:
    label: Known seizure disorder
    means: Epilepsy, or takes medicine for seizures.
  syncope:
    label: Fainting or near-fainting
    means: Passed out, collapsed or nearly did, and is awake now. Not from a blow to the head.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [syncope, syncopal, fainted]
  dizziness:
    label: Dizziness
    means: Light-headedness or vertigo.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [dizziness, dizzy]
  weakness:
    label: General weakness
    means: Weakness, marked fatigue or malaise, unable to get up.
    implies: [complaint, usual_labs, usual_ecg]
  numbness:
    label: Numbness or tingling
    means: Any altered sensation that is not a sign of stroke.
    implies: [complaint, usual_labs]
  spinal_cord_signs:
    label: Signs of spinal cord compression
    means: Back or neck pain or injury with new limb weakness, saddle numbness or loss of bladder or bowel control.
    implies: [complaint, usual_mri, usual_consult]
    phrases: [cauda equina, saddle anesthesia]
