# History and circumstances.
reader: findings
facts:
  anticoagulated:
    label: Takes an anticoagulant
    means: Warfarin, a direct oral anticoagulant or heparin, or "blood thinners". Not aspirin.
    phrases: [warfarin, Coumadin, Jantoven, apixaban, Eliquis, rivaroxaban, Xarelto, dabigatran, Pradaxa,
      edoxaban, Savaysa, enoxaparin, Lovenox, blood thinner, blood thinners]
    codes:
      icd10cm: [D68.32, Z79.01]
      snomed: [711150003]
      rxnorm: [11289, 1364430, 1114195, 1037042, 1599538, 67108, 5224]
      names: [anticoagulant, heparin, dalteparin, Fragmin, tinzaparin, fondaparinux, Arixtra, acenocoumarol,
        phenprocoumon, argatroban, bivalirudin, Lixiana]
  bleeding_disorder:
    label: Bleeding disorder
    means: Hemophilia, another clotting disorder, or low platelets.
    phrases: [hemophilia, haemophilia, von Willebrand, thrombocytopenia]
    codes:
      icd10cm: [D66, D67, D68.0, D68.1, D68.2, D69.3, D69.4, D69.5, D69.6]
      snomed: [90935002, 302215000, 128105004]
      names: [thrombocytopenic, coagulopathy, factor VIII deficiency, factor IX deficiency, emicizumab]
  chemotherapy:
    label: On chemotherapy
    means: Current or recent.
    implies: [immunocompromised]
    phrases: [chemotherapy, chemo]
    codes:
      icd10cm: [D61.810, D70.1, Z51.11, Z79.630, Z79.632, Z79.633, Z79.634]
      snomed: [367336001]
      rxnorm: [2555, 40048, 3639, 56946, 3002]
      names: [antineoplastic, azacitidine, bendamustine, bleomycin, bortezomib, capecitabine, carboplatin, cisplatin,
        cyclophosphamide, cytarabine, daunorubicin, decitabine, docetaxel, doxorubicin, epirubicin, etoposide,
        fludarabine, fluorouracil, gemcitabine, ifosfamide, irinotecan, lenalidomide, melphalan, oxaliplatin,
        paclitaxel, pemetrexed, temozolomide, topotecan, venetoclax, vinblastine, vincristine, vinorelbine]
  immunocompromised:
    label: Immunocompromised
    means: Neutropenia, advanced HIV, no spleen, sickle cell disease, or drugs that suppress immunity.
    phrases: [immunocompromised, immunosuppressed, neutropenic, neutropenia, tacrolimus, mycophenolate,
      cyclosporine, azathioprine, methotrexate, adalimumab, Humira, infliximab, rituximab]
    codes:
      icd10cm: [B20, D57.1, D70, D80, D81, D83, D84.8, D84.9, Q89.01, Z79.62, Z79.631, Z90.81]
      snomed: [165517008, 409089005]
      rxnorm: [42316, 3008, 1256, 6851, 327361, 191831, 121191, 7145]
      names: [immunosuppression, immunosuppressive, immunodeficiency, asplenia, splenectomy, sickle cell disease,
        sickle cell anemia, abatacept, alemtuzumab, baricitinib, belatacept, certolizumab, ciclosporin, etanercept,
        everolimus, fingolimod, golimumab, leflunomide, mercaptopurine, mycophenolic, ocrelizumab, sirolimus,
        tocilizumab, tofacitinib, upadacitinib, ustekinumab, CellCept, Enbrel, Imuran, Prograf, Remicade,
        history of asplenia, history of splenectomy, history of immunodeficiency, history of sickle cell disease,
        history of sickle cell anemia]
  corticosteroids:
    label: Takes corticosteroids
    means: By mouth, long term.
    phrases: [daily prednisone, chronic prednisone, chronic steroids, long-term steroids]
    codes:
      icd10cm: [Z79.52]
      rxnorm: [8640, 8638, 6902, 3264]
      names: [prednisone, prednisolone, methylprednisolone, dexamethasone, hydrocortisone tablet, systemic steroids]
  beta_blocker:
    label: Takes a beta blocker
    means: Metoprolol, atenolol and the like.
    phrases: [beta blocker, beta-blocker, beta blockers, metoprolol, Lopressor, Toprol, atenolol, bisoprolol,
      carvedilol, Coreg, propranolol, nadolol, nebivolol, labetalol, sotalol]
    codes: {rxnorm: [6918, 1202, 19484, 20352, 8787, 7226, 31555, 6185, 9947]}
  transplant_recipient:
    label: Transplant recipient
    means: An organ or marrow transplant, at any time.
    implies: [immunocompromised]
    phrases: [transplant recipient]
    codes:
      icd10cm: [Z48.2, Z94.0, Z94.1, Z94.2, Z94.3, Z94.4, Z94.81, Z94.82, Z94.83, Z94.84]
      snomed: [161665007, 70536003, 18027006, 32413006, 88039007, 23719005]
      names: [kidney transplant, renal transplant, liver transplant, heart transplant, cardiac transplant,
        lung transplant, pancreas transplant, intestine transplant, marrow transplant, stem cell transplant,
        organ transplant]
  transplant_rejection_signs:
    label: Signs of transplant rejection
    means: Pain over the graft, or its function falling.
    implies: [complaint, usual_labs, usual_ultrasound, usual_consult]
    codes: {icd10cm: [T86.01, T86.11, T86.21, T86.31, T86.41, T86.810]}
  transplant_waiting_list:
    label: Waiting for a transplant
    means: Listed for an organ.
    codes: {icd10cm: [Z76.82], names: [awaiting transplant, transplant waiting list]}
  dialysis:
    label: On dialysis
    means: Hemodialysis or peritoneal.
    phrases: [hemodialysis, haemodialysis, peritoneal dialysis]
    codes: {icd10cm: [Z99.2], snomed: [105502003], names: [dialysis]}
  heart_valve_replacement:
    label: Replaced heart valve
    means: At any time.
    codes: {icd10cm: [Z95.2, Z95.3, Z95.4], names: [valve replacement, prosthetic valve, mechanical valve]}
  heart_disease:
    label: Known heart disease
    means: Coronary disease, an earlier heart attack, stents, heart failure or atrial fibrillation.
    codes:
      icd10cm: [I25, I42, I48, Z95.1, Z95.5]
      snomed: [53741008, 49436004]
      names: [coronary disease, coronary bypass, coronary stent, myocardial infarction, cardiomyopathy, heart failure,
        atrial fibrillation]
  diabetes:
    label: Diabetes
    means: Either type.
    codes:
      icd10cm: [E08, E09, E10, E10.1, E10.64, E10.65, E11, E11.0, E11.1, E11.64, E11.65, E13, E13.1, E13.64,
        E13.65]
      snomed: [73211009, 44054006, 46635009]
      names: [diabetes, insulin, metformin]
  chronic_lung_disease:
    label: Chronic lung disease
    means: COPD, asthma or fibrosis.
    codes:
      icd10cm: [J45, J45.21, J45.22, J45.31, J45.32, J45.41, J45.42, J45.51, J45.52, J45.901, J45.902, J47,
        J84.1]
      snomed: [195967001]
      names: [asthma, COPD, chronic obstructive pulmonary disease, emphysema, pulmonary fibrosis]
  usual_low_spo2:
    label: Low oxygen saturation is usual
    means: The saturation is said to be at this patient's baseline.
  dementia:
    label: Dementia
    means: Or another lasting cognitive impairment.
    codes: {icd10cm: [F01, F02, F03, G30], snomed: [52448006, 26929004]}
  recent_covid:
    label: Current or recent COVID-19
    means: Within the last weeks.
    codes: {icd10cm: [U07.1], snomed: [840539006], names: [COVID-19 infection]}
  immunizations_incomplete:
    label: Immunizations incomplete
    means: A child who is unvaccinated or behind. "Up to date" denies it.
    codes: {icd10cm: [Z28.39]}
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
