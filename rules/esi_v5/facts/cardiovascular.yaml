# Heart and vessels.
reader: findings
facts:
  chest_pain:
    label: Chest pain
    means: Any pain, pressure or discomfort in the chest.
    implies: [complaint, usual_ecg, usual_xray]
    phrases: [chest pain, chest pressure]
    codes: {icd10cm: [I20, R07], snomed: [29857009]}
  cardiac_features:
    label: Features of acute coronary syndrome
    means: Crushing or pressure-like, spreading to jaw or arm, on exertion, like an earlier heart attack, or indigestion, jaw or arm ache that looks cardiac.
    implies: [complaint, usual_labs, usual_ecg, usual_xray]
    phrases: [crushing chest pain]
    codes:
      icd10cm: [I20, I21, I21.0, I21.1, I21.2, I21.3, I22, I24.9, I25.110]
      snomed: [22298006, 57054005, 394659003, 4557003, 401314000, 401303003]
  harmless_chest_pain_cause:
    label: A harmless cause for chest pain
    means: Only on coughing, pressing or moving, after a strain or a minor knock, or typical heartburn in a young person.
  abnormal_ecg:
    label: Abnormal ECG
    means: ST elevation or depression, or a dangerous rhythm on a tracing; an implanted defibrillator that fired.
    implies: [complaint, usual_labs, usual_ecg, usual_consult]
    phrases: [STEMI, ST elevation, ventricular tachycardia, complete heart block]
    codes: {icd10cm: [I21.0, I21.1, I21.2, I21.3, I44.2, I47.2], snomed: [401303003, 25569003, 27885002]}
  palpitations:
    label: Palpitations
    means: Racing, pounding or irregular heartbeat as a symptom.
    implies: [complaint, usual_labs, usual_ecg]
    phrases: [palpitations]
    codes: {icd10cm: [R00.2], snomed: [80313002]}
  diaphoresis:
    label: Sweating
    means: Diaphoretic, or in a cold sweat.
    implies: [complaint]
    codes: {icd10cm: [R61], snomed: [52613005]}
  pallor:
    label: Pallor
    means: Looks pale. "Pink, warm and dry" denies it.
    implies: [complaint, usual_labs]
    codes: {icd10cm: [R23.1]}
  aortic_emergency_signs:
    label: Signs of aortic dissection or aneurysm
    means: Tearing pain, sudden severe abdominal or chest pain through to the back, or a pulsating mass.
    implies: [complaint, usual_labs, usual_ct, usual_consult]
    phrases: [aortic dissection, pulsatile mass, ruptured aneurysm]
    codes: {icd10cm: [I71.0, I71.1, I71.3, I71.5, I71.8], snomed: [308546005, 14336007]}
  limb_ischemia:
    label: Limb without blood supply
    means: A cold, pale, blue or pulseless limb.
    implies: [neurovascular_compromise, complaint, usual_labs, usual_angiography, usual_consult]
    phrases: [ischemic limb, limb ischemia]
    codes: {icd10cm: [I74.2, I74.3, I74.4]}
  high_blood_pressure:
    label: High blood pressure as the complaint
    means: Came because of a high reading. A history of hypertension is not this.
    implies: [complaint]
    codes: {icd10cm: [I16, R03.0]}
  leg_swelling:
    label: Leg swelling
    means: Swollen calf or legs without injury, or concern for a clot.
    implies: [complaint, usual_labs, usual_ultrasound]
    codes: {icd10cm: [I82.4]}
