# History and circumstances.
reader: findings
facts:
  anticoagulated:
    label: Takes an anticoagulant
    means: Warfarin, a direct oral anticoagulant or heparin, or "blood thinners". Not aspirin.
    phrases: [warfarin, Coumadin, Jantoven, apixaban, Eliquis, rivaroxaban, Xarelto, dabigatran, Pradaxa,
      edoxaban, Savaysa, enoxaparin, Lovenox, blood thinner, blood thinners]
  bleeding_disorder:
    label: Bleeding disorder
    means: Hemophilia, another clotting disorder, or low platelets.
    phrases: [hemophilia, haemophilia, von Willebrand, thrombocytopenia]
  chemotherapy:
    label: On chemotherapy
    means: Current or recent.
    implies: [immunocompromised]
    phrases: [chemotherapy, chemo]
  immunocompromised:
    label: Immunocompromised
    means: Neutropenia, advanced HIV, no spleen, sickle cell disease, or drugs that suppress immunity.
    phrases: [immunocompromised, immunosuppressed, neutropenic, neutropenia, tacrolimus, mycophenolate,
      cyclosporine, azathioprine, methotrexate, adalimumab, Humira, infliximab, rituximab]
  corticosteroids:
    label: Takes corticosteroids
    means: By mouth, long term.
    phrases: [daily prednisone, chronic prednisone, chronic steroids, long-term steroids]
  beta_blocker:
    label: Takes a beta blocker
    means: Metoprolol, atenolol and the like.
    phrases: [beta blocker, beta-blocker, beta blockers, metoprolol, Lopressor, Toprol, atenolol, bisoprolol,
      carvedilol, Coreg, propranolol, nadolol, nebivolol, labetalol, sotalol]
  transplant_recipient:
    label: Transplant recipient
    means: An organ or marrow transplant, at any time.
    implies: [immunocompromised]
    phrases: [transplant recipient]
  transplant_rejection_signs:
    label: Signs of transplant rejection
    means: Pain over the graft, or its function falling.
    implies: [complaint, usual_labs, usual_ultrasound, usual_consult]
  transplant_waiting_list:
    label: Waiting for a transplant
    means: Listed for an organ.
  dialysis:
    label: On dialysis
    means: Hemodialysis or peritoneal.
    phrases: [hemodialysis, haemodialysis, peritoneal dialysis]
  heart_valve_replacement:
    label: Replaced heart valve
    means: At any time.
  heart_disease:
    label: Known heart disease
    means: Coronary disease, an earlier heart attack, stents, heart failure or atrial fibrillation.
  diabetes:
    label: Diabetes
    means: Either type.
  chronic_lung_disease:
    label: Chronic lung disease
    means: COPD, asthma or fibrosis.
  usual_low_spo2:
    label: Low oxygen saturation is usual
    means: The saturation is said to be at this patient's baseline.
  dementia:
    label: Dementia
    means: Or another lasting cognitive impairment.
  recent_covid:
    label: Current or recent COVID-19
    means: Within the last weeks.
  immunizations_incomplete:
    label: Immunizations incomplete
    means: A child who is unvaccinated or behind. "Up to date" denies it.
  vitals_normal:
    label: Vital signs said to be normal
    means: '"VSS", "vitals within normal limits" and the like.'
  symptoms_resolved:
    label: Symptoms have settled
    means: The complaint is said to have gone, or the patient to be back to normal.
  described_as_newborn:
    label: Described as a newborn
    means: The patient is called a newborn or neonate.
  described_as_child:
    label: Described as a baby or child
    means: The patient is called a baby, infant, toddler or child.
  described_as_elderly:
    label: Described as elderly
    means: The patient is called elderly or frail, or lives in a nursing home.
  other_language:
    label: Text is not in English
    means: Words in another language, which cannot be read.
