# Heart and vessels.
reader: findings
facts:
  chest_pain:
    label: Chest pain
    means: Any pain, pressure or discomfort in the chest.
    implies: [complaint, usual_ecg, usual_xray]
    phrases: [chest pain, chest pressure]
  cardiac_features:
    label: Features of acute coronary syndrome
    means: Crushing or pressure-like, spreading to jaw or arm, on exertion, like an earlier heart attack, or indigestion, jaw or arm ache that looks cardiac.
    implies: [complaint, usual_labs, usual_ecg, usual_xray]
    phrases: [crushing chest pain]
  harmless_chest_pain_cause:
    label: A harmless cause for chest pain
    means: Only on coughing, pressing or moving, after a strain or a minor knock, or typical heartburn in a young person.
  abnormal_ecg:
    label: Abnormal ECG
    means: ST elevation or depression, or a dangerous rhythm on a tracing; an implanted defibrillator that fired.
    implies: [complaint, usual_labs, usual_ecg, usual_consult]
    phrases: [STEMI, ST elevation, ventricular tachycardia, complete heart block]
  palpitations:
    label: Palpitations
    means: Racing, pounding or irregular heartbeat as a symptom.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [palpitations]
  diaphoresis:
    label: Sweating
    means: Diaphoretic, or in a cold sweat.
    implies: [complaint]
  pallor:
    label: Pallor
    means: Looks pale. "Pink, warm and dry" denies it.
    implies: [complaint, usual_labs]
  aortic_emergency_signs:
    label: Signs of aortic dissection or aneurysm
    means: Tearing pain, sudden severe abdominal or chest pain through to the back, or a pulsating mass.
    implies: [complaint, usual_labs, usual_ct, usual_consult]
    phrases: [aortic dissection, pulsatile mass, ruptured aneurysm]
  limb_ischemia:
    label: Limb without blood supply
    means: A cold, pale, blue or pulseless limb.
    implies: [neurovascular_compromise, complaint, usual_labs, usual_angiography, usual_consult]
    phrases: [ischemic limb, limb ischemia]
  high_blood_pressure:
    label: High blood pressure as the complaint
    means: Came because of a high reading. A history of hypertension is not this.
    implies: [complaint]
  leg_swelling:
    label: Leg swelling
    means: Swollen calf or legs without injury, or concern for a clot.
    implies: [complaint, usual_labs, usual_ultrasound]
