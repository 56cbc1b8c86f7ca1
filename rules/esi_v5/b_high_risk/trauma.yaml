# Level 2: injury.
derived:
  significant_injury:
    label: An injury that may be worse than it looks
    when:
      any:
        - hip_or_femur_fracture
        - dislocation
        - vehicle_crash
        - all: [fall, any: [age_years > older_trauma_age, elderly]]

rules:
  - id: high-fall
    step: B
    title: Fall from a height
    when: fall_height_m >= high_fall
    then: {level: 2, alert: trauma}
    because: A fall of {fall_height_m} is a high-risk mechanism of injury.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: high-energy-mechanism
    step: B
    title: High-energy mechanism
    when: high_energy_mechanism
    then: {level: 2, alert: trauma}
    because: A high-energy mechanism can cause serious injury that does not show at first.
    source: ESI Handbook v5, Ch. 4 (height, ejection, extrication); v4, Table 4-1 (any other)
    basis: v5

  - id: penetrating-injury
    step: B
    title: Penetrating injury or gunshot wound
    when:
      any: [penetrating_trauma, gunshot_wound]
    then: {level: 2, alert: trauma}
    because: >-
      A gunshot wound, or a penetrating injury of the head, neck or trunk, is high risk even with normal vital
      signs.
    source: ESI Handbook v5, Ch. 4; a project default for limbs
    basis: v5

  - id: threatened-limb
    step: B
    title: Neurovascular compromise or compartment syndrome
    when:
      any: [neurovascular_compromise, compartment_syndrome_signs]
    then: {level: 2}
    because: The limb's circulation or nerves are compromised, which threatens the limb.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: amputation
    step: B
    title: Amputation
    when: amputation
    then: {level: 2, alert: trauma}
    because: A partial or complete amputation is time-critical.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: open-fracture
    step: B
    title: Open fracture
    when: open_fracture
    then: {level: 2}
    because: An open fracture needs antibiotics and surgical care without delay.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: knocked-out
    step: B
    title: Head injury with loss of consciousness
    when: loss_of_consciousness
    then: {level: 2}
    because: Loss of consciousness after an injury may mean bleeding inside the skull.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: head-injury-poor-clotting
    step: B
    title: Head injury with poor clotting
    when:
      all: [head_injury, bleeds_easily]
    then: {level: 2}
    because: A head injury with an anticoagulant or a bleeding disorder may bleed inside the skull.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: injury-bleeding-disorder
    step: B
    title: Injury with a bleeding disorder
    when:
      all: [bleeding_disorder, injured]
    then: {level: 2}
    because: An injury in a patient with a bleeding disorder may need clotting factor or platelets without delay.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: head-injury-vomiting
    step: B
    title: Head injury with vomiting
    when:
      all: [head_injury, vomiting]
    then: {level: 2}
    because: Vomiting after a head injury may mean rising pressure inside the skull.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: intoxicated-injury
    step: B
    title: Intoxication with signs of injury
    when:
      all: [intoxication, injured]
    then: {level: 2}
    because: Intoxication can hide how serious an injury is.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: major-burn
    step: B
    title: Major burn
    when: major_burn
    then: {level: 2, alert: trauma}
    because: A large or deep burn needs pain control and fluids without delay.
    source: ESI Handbook v4, Table 4-1
    basis: v4

  - id: electrical-injury
    step: B
    title: High-energy electrical injury
    when: electrical_injury
    then: {level: 2}
    because: A high-energy electrical injury can disturb the heart's rhythm and burn deep tissue.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: injury-unwell
    step: B
    title: Significant injury with a warning sign
    when:
      all: [significant_injury, warning_sign, not low_risk]
    then: {level: 2}
    because: >-
      A crash, a major bone or joint injury, or an older patient's fall comes with a high-risk vital sign or visible
      distress.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: significant-injury
    step: B
    title: Significant injury
    when: significant_injury
    then: {warn: true}
    because: Weigh the mechanism, the blood loss and the limb's circulation.
    source: Project default (Handbook v5, Ch. 4, leaves this to the nurse)
    basis: default

  - id: older-injury
    step: B
    title: Any injury past 55
    when:
      all: [injured, age_years > older_trauma_age]
    then: {warn: true}
    because: Past {older_trauma_age}, normal vital signs after an injury can hide shock.
    source: ESI Handbook v5, Ch. 4
    basis: v5

  - id: strangulation
    step: B
    title: Strangulation or hanging
    when: strangulation
    then: {level: 2}
    because: After pressure on the neck, the airway can swell or an artery tear, with little to see.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default

  - id: high-pressure-injection
    step: B
    title: High-pressure injection injury
    when: high_pressure_injection
    then: {level: 2}
    because: What is injected under pressure destroys deep tissue, however small the wound.
    source: Project default (the high-risk list of Handbook v5, Ch. 4, is open-ended)
    basis: default
