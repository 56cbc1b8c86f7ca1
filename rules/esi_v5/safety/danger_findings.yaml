# With everything else the same, adding any one of these findings cannot lower the level, or take it away.
# docs/safety.md lists the findings that are meant to lower one, such as a harmless cause for chest pain.
properties:
  - id: adding-a-lifesaving-need
    says: A finding that calls for lifesaving care never makes the level less urgent
    never_less_urgent:
      adding: [active_hemorrhage, active_seizure, airway_obstruction, anaphylaxis, apnea, cardiac_arrest, cord_prolapse,
        flaccid_infant, hypoglycemia, hypoperfusion, intubated, lifesaving_intervention, needs_immediate_airway,
        needs_immediate_iv_resuscitation, severe_respiratory_distress, unresponsive]

  - id: adding-a-high-risk-finding
    says: A finding that is high risk by itself never makes the level less urgent
    never_less_urgent:
      adding: [abnormal_ecg, acute_abdomen_signs, adrenal_crisis_signs, airway_threat, altered_mental_status,
        altered_mentation, amputation, aortic_emergency_signs, bowel_obstruction_signs, brisk_nosebleed, cancer_pain,
        cardiac_device_problem, cardiac_features, chest_pain, compartment_syndrome_signs, critical_result, dka_signs,
        domestic_violence, drooling, drug_toxicity_signs, ectopic_pregnancy, electrical_injury, electrolyte_disturbance,
        elopement_risk, embolism_or_pneumothorax_signs, epinephrine_given, eye_chemical_splash, eye_emergency_signs,
        eye_trauma, gunshot_wound, high_energy_mechanism, high_flow_oxygen, high_pressure_injection, homicidal,
        hypothermia, inconsolable_child, infant_apnea_episode, inhalation_injury, labor, limb_ischemia, looks_very_ill,
        loss_of_consciousness, major_burn, major_gi_bleed, mania, missed_dialysis, necrotizing_infection_signs,
        neurovascular_compromise, occupational_needlestick, open_fracture, other_danger, ovarian_torsion,
        penetrating_trauma, post_ictal, pregnancy_loss, priapism, progressive_paralysis, psychotic,
        raised_intracranial_pressure_signs, reduced_fetal_movement, renal_colic, respiratory_distress, seizure,
        sepsis_screen_positive, sepsis_signs, septic_joint_signs, severe_dehydration, severe_emotional_distress,
        severe_pain_distress, severe_skin_reaction, severe_withdrawal, sexual_assault, sickle_cell_crisis,
        spinal_cord_signs, strangulation, stridor, stroke_screen_positive, stroke_symptoms, suicidal_ideation,
        suicide_screen_positive, suspected_child_abuse, swallowed_battery_or_magnet, syncope, testicular_pain,
        thunderclap_headache, thyroid_emergency_signs, toxic_ingestion, transplant_rejection_signs, urinary_retention,
        violent, vision_change, vision_loss]

  - id: adding-a-risk-factor
    says: A finding that is high risk together with others never makes the level less urgent
    never_less_urgent:
      adding: [abdominal_pain, abdominal_trauma, allergic_reaction, anticoagulated, assault, back_pain, beta_blocker,
        bilious_vomiting, bleeding_disorder, burn, called_severe, chemotherapy, chills, corticosteroids,
        described_as_elderly, diabetes, dialysis, diaphoresis, dislocation, dizziness, eye_pain, fall, fever,
        flank_pain, fracture, gi_bleed, head_injury, headache, heart_valve_replacement, heavy_vaginal_bleeding,
        hemoptysis, high_blood_pressure, hip_or_femur_fracture, immunizations_incomplete, immunocompromised,
        intoxication, laceration, late_period, limb_injury, nausea_vomiting, neck_pain, neck_stiffness, nosebleed,
        one_sided_pelvic_pain, oxygen_given, pallor, palpitations, petechial_rash, postpartum, pregnant, recent_covid,
        shortness_of_breath, torso_injury, transplant_recipient, transplant_waiting_list, vaginal_bleeding,
        vehicle_crash, vomiting, weakness, wheezing, withdrawal]
